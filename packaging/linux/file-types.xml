<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crossword">
    <comment>Crossword</comment>
    <glob pattern="*.puz"/>
    <magic><match type="string" offset="2" value="ACROSS&amp;DOWN"/></magic>
  </mime-type>
  <mime-type type="application/x-ipuz+json">
    <comment>Crossword (ipuz)</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
</mime-info>
