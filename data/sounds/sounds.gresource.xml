<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kexgame/Kex/sounds">
    <file>beam.wav</file>
    <file>explode.wav</file>
    <file>place.wav</file>
    <file>win.wav</file>
    <file>your-turn.wav</file>
  </gresource>
</gresources>
