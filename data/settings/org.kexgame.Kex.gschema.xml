<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="kex">
  <schema id="org.kexgame.Kex" path="/org/kexgame/Kex/">
    <key name="name" type="s">
      <default>''</default>
      <summary>Your name; if empty, that of your account</summary>
    </key>
    <key name="colors" type="a{ss}">
      <default>{}</default>
      <summary>The color chosen for each player</summary>
    </key>
    <key name="animation-speed" type="d">
      <range min="0.25" max="8"/>
      <default>1.0</default>
      <summary>How fast moves are shown; 1 is normal</summary>
    </key>
    <key name="beam-preview" type="b">
      <default>true</default>
      <summary>Show where the beam would go while choosing a move</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>
    <key name="notifications" type="b">
      <default>true</default>
      <summary>Notify you of your turn while the window is in the background</summary>
    </key>
    <key name="may-host" type="b">
      <default>true</default>
      <summary>Take over a party when its host goes</summary>
    </key>
    <key name="serve-browsers" type="b">
      <default>true</default>
      <summary>Let people join a party hosted here from a web browser</summary>
    </key>
    <key name="bot-level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
        <choice value="extreme"/>
      </choices>
      <default>'medium'</default>
      <summary>If set, the level for games that bot-levels leaves out</summary>
    </key>
    <key name="bot-levels" type="a{ss}">
      <default>{}</default>
      <summary>The level of Play in each game: 1 to 10, or auto to follow your results</summary>
    </key>
    <!-- Game, variant, turn seconds, hints, shuffle, and each seat's holder and name -->
    <key name="local-plan" type="(ssubba(ss))">
      <default>('kex', '8x8', 0, false, true, [('person', ''), ('medium', ''), ('medium', ''), ('medium', '')])</default>
      <summary>The last setup played on this computer</summary>
    </key>
    <key name="network-plan" type="(ssubba(ss))">
      <default>('kex', '8x8', 0, false, true, [('person', ''), ('open', ''), ('open', '')])</default>
      <summary>The last setup opened to the network</summary>
    </key>
    <key name="flexible-tables" type="b">
      <default>true</default>
      <summary>Whether a table opened to the network seats whoever comes</summary>
    </key>
    <key name="automatic-board" type="b">
      <default>true</default>
      <summary>Whether its board follows the number of players</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1040, 740)</default>
      <summary>The size of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
