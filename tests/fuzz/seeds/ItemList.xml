<?xml version="1.0" encoding="utf-8"?>
<!-- A comment -- with dashes -->
<ItemList>
<Section Index="0"><Item Index="7" Slot="0" TwoHand="1" DropLevel="50" DamageMin="30"
  DamageMax="40" MagicPower="6" DarkWizard="0" DarkKnight="1" Name="Axe & Saw // Mk II"/></Section>
<Section Index="8"><Item Index="19" Slot="3" DropLevel="60" Defense="20" Name="Divine Armor"/>
</Section>
<Section Index="12"><Item Index="0" Slot="7" Defense="14" Name="Elf Wings"/></Section>
<Section Index="15"><Item Index="0" Slot="-1" Name="Scroll"/></Section>
</ItemList>
