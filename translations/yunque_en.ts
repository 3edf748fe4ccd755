<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>FightText</name>
    <message numerus="yes">
        <source>%1 wins about %n duel(s) in 10</source>
        <translation>
            <numerusform>%1 wins about %n duel in 10</numerusform>
            <numerusform>%1 wins about %n duels in 10</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GuildBoxes</name>
    <message numerus="yes">
        <source>%1 (%n member(s))</source>
        <translation>
            <numerusform>%1 (%n member)</numerusform>
            <numerusform>%1 (%n members)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::AssumedStrip</name>
    <message numerus="yes">
        <source>&lt;b&gt;%n member(s) with blanks&lt;/b&gt;, which count as 0 and make them look weaker than they are.</source>
        <translation>
            <numerusform>&lt;b&gt;%n member with blanks&lt;/b&gt;, which count as 0 and make them look weaker than they are.</numerusform>
            <numerusform>&lt;b&gt;%n members with blanks&lt;/b&gt;, which count as 0 and make them look weaker than they are.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is not known of %n member(s) is assumed from typical characters, and marked ≈.</source>
        <translation>
            <numerusform>What is not known of %n member is assumed from typical characters, and marked ≈.</numerusform>
            <numerusform>What is not known of %n members is assumed from typical characters, and marked ≈.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::CatalogPreview</name>
    <message numerus="yes">
        <source>%n item(s). If these names look wrong, choose another encoding.</source>
        <translation>
            <numerusform>%n item. If these names look wrong, choose another encoding.</numerusform>
            <numerusform>%n items. If these names look wrong, choose another encoding.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s). If these names look wrong, choose another encoding.</source>
        <translation>
            <numerusform>%n monster. If these names look wrong, choose another encoding.</numerusform>
            <numerusform>%n monsters. If these names look wrong, choose another encoding.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::HitHeadline</name>
    <message numerus="yes">
        <source>in %n hit(s)</source>
        <translation>
            <numerusform>in %n hit</numerusform>
            <numerusform>in %n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::Notices</name>
    <message numerus="yes">
        <source>&lt;b&gt;Blank on %1&lt;/b&gt;, and counted as 0: %2 and %n more.</source>
        <translation>
            <numerusform>&lt;b&gt;Blank on %1&lt;/b&gt;, and counted as 0: %2 and %n more.</numerusform>
            <numerusform>&lt;b&gt;Blank on %1&lt;/b&gt;, and counted as 0: %2 and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yunque::OptionTrialsModel</name>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %n piece(s)</source>
        <translation>
            <numerusform>On %n piece</numerusform>
            <numerusform>On %n pieces</numerusform>
        </translation>
    </message>
</context>
</TS>
