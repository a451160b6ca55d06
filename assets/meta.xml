<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<app version="1">
  <name>Horror Vacui</name>
  <coder>The Horror Vacui developers</coder>
  <version>{version}</version>
  <release_date>{date}</release_date>
  <short_description>Tabletop games for the sofa</short_description>
  <long_description>Play against each other or the CPU. Each game has a tutorial, hints, challenges and a coach, and is saved as you go. Play a cup across all six. Hold the remote sideways, or point with it.

An unofficial edition of:
{games}</long_description>
</app>
