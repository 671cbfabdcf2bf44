<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The icon at 48 pixels, from rsvg-convert. The start page shows no SVG: librsvg takes 8 MB. -->
  <gresource prefix="/org/kexgame/Kex/icons/48x48/apps">
    <file>org.kexgame.Kex.png</file>
  </gresource>
  <gresource prefix="/org/kexgame/Kex/icons/scalable/apps">
    <file>org.kexgame.Kex.svg</file>
    <file>org.kexgame.Kex-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/kexgame/Kex/icons/scalable">
    <file>actions/kex-bot-symbolic.svg</file>
    <file>actions/kex-chat-symbolic.svg</file>
    <file>actions/kex-flag-symbolic.svg</file>
    <file>actions/kex-flip-symbolic.svg</file>
    <file>actions/kex-game-kex-symbolic.svg</file>
    <file>actions/kex-game-laser-symbolic.svg</file>
    <file>actions/kex-hint-symbolic.svg</file>
    <file>actions/kex-people-symbolic.svg</file>
    <file>actions/kex-split-symbolic.svg</file>
    <file>actions/kex-trophy-symbolic.svg</file>
  </gresource>
</gresources>
