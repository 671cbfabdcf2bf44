<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kexgame/Kex">
    <file alias="style-dark.css">style/style-dark.css</file>
    <file alias="style-hc.css">style/style-hc.css</file>
    <file alias="style.css">style/style.css</file>
    <file>kex-preferences.ui</file>
    <file>learn/kex-tutorial.ui</file>
    <file>party/kex-chat-pane.ui</file>
    <file>party/kex-chat-row.ui</file>
    <file>party/kex-chat-tab.ui</file>
    <file>party/kex-invitation.ui</file>
    <file>party/kex-lobby.ui</file>
    <file>party/kex-party-page.ui</file>
    <file>party/kex-player-row.ui</file>
    <file>party/kex-side-panel.ui</file>
    <file>party/kex-standings.ui</file>
    <file>party/kex-table-row.ui</file>
    <file>review/kex-analysis-bar.ui</file>
    <file>review/kex-history-page.ui</file>
    <file>review/kex-history-row.ui</file>
    <file>review/kex-move-row.ui</file>
    <file>review/kex-review-page.ui</file>
    <file>setup/kex-board-chooser.ui</file>
    <file>setup/kex-plan-row.ui</file>
    <file>setup/kex-setup-page.ui</file>
    <file>start/kex-connection-page.ui</file>
    <file>start/kex-game-card.ui</file>
    <file>start/kex-join-dialog.ui</file>
    <file>start/kex-learn-page.ui</file>
    <file>start/kex-nearby-row.ui</file>
    <file>start/kex-saved-row.ui</file>
    <file>start/kex-start-page.ui</file>
    <file>table/kex-move-log.ui</file>
    <file>table/kex-result-card.ui</file>
    <file>table/kex-seat-list.ui</file>
    <file>table/kex-seat-row.ui</file>
    <file>table/kex-turn-title.ui</file>
    <file>table/kex-waiting-room.ui</file>
    <file>table/kex-waiting-row.ui</file>
    <file>widgets/kex-banner.ui</file>
    <file>widgets/kex-color-picker.ui</file>
  </gresource>
</gresources>
