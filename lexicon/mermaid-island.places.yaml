# Mermaid Island's places.

# A board's own place gets the sound whose words its name holds.
facts:
  place.beach: [beach, shell, shells, sand, sandy, shore]
  place.kelp: [kelp, forest, seaweed, weed, jungle]
  place.coral: [coral, garden]
  place.wreck: [wreck, shipwreck, pirate, ship, boat]
  place.rain: [rain, rainy, storm, stormy]
  place.ice: [ice, icy, frosty, snow, snowy, iceberg]
  place.cave: [cave, echo, grotto, tunnel]
  place.whale: [whale, whales, deep]
  place.seals: [seal, seals, rock, rocks]
  place.springs: [springs, fizzy, bubble, bubbly, volcano]
  place.dolphins: [dolphin, dolphins]
  place.lighthouse: [lighthouse, harbour, harbor]

lines:
  place.beach: Shell Beach
  place.kelp: Kelp Forest
  place.coral: Coral Garden
  place.wreck: Pirate Wreck
  place.rain: Rainy Reef
  place.ice: Frosty Pool
  place.cave: Echo Cave
  place.whale: Whale Bay
  place.seals: Seal Rocks
  place.springs: Fizzy Springs
  place.dolphins: Dolphin Cove
  place.lighthouse: Lighthouse Point
  place.island: Mermaid Island
