<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kexgame/Kex/review">
    <file>kex-analysis-bar.ui</file>
    <file>kex-history-page.ui</file>
    <file>kex-history-row.ui</file>
    <file>kex-move-row.ui</file>
    <file>kex-review-page.ui</file>
    <file>review.css</file>
  </gresource>
</gresources>
