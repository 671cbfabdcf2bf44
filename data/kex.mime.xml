<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kex-record">
    <comment>Kex game record</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.kex"/>
    <magic>
      <match type="string" offset="0:256" value="[Game &quot;kex&quot;]"/>
      <match type="string" offset="0:256" value="[Game &quot;laser&quot;]"/>
    </magic>
  </mime-type>
</mime-info>
