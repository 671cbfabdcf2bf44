<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/kex-puzzles">
    <file compressed="true">kex.tsv</file>
    <file compressed="true">laser.tsv</file>
  </gresource>
</gresources>
