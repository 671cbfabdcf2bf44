<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/kex-chain">
    <file compressed="true">crowd.weights</file>
    <file compressed="true" alias="duel.weights">duel/duel.weights</file>
  </gresource>
</gresources>
