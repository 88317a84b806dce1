<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.wordhive</id>
  <name>Wordhive</name>
  <summary>Solve and make crosswords, find words, and play word games</summary>
  <developer_name>The Wordhive developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Wordhive finds the words that fit a pattern or a clue, opens and fills crosswords, and has
      four daily puzzles: a mini crossword, Word Match, Spelling Bee and Word Tree. It works
      offline, with its own dictionaries or yours.
    </p>
  </description>
  <!-- The validator insists on a home page. Wordhive has none, so this is a reserved address. -->
  <url type="homepage">https://example.org/wordhive</url>
  <launchable type="desktop-id">wordhive.desktop</launchable>
  <provides>
    <binary>wordhive</binary>
    <mediatype>application/x-crossword</mediatype>
    <mediatype>application/x-ipuz+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
