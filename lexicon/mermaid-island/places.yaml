# Mermaid Island's places.

# A board's own place gets the sound whose words its name holds.
keywords:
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

topics:
  beach: [shell beach, beach]
  kelp: [kelp forest, kelp]
  coral: [coral garden, coral]
  wreck: [pirate wreck, wreck]
  rain: [rainy reef, reef]
  ice: [frosty pool]
  cave: [echo cave, cave, echo]
  whale: [whale bay, whale, whales]
  seals: [seal rocks, seal, seals]
  springs: [fizzy springs]
  dolphins: [dolphin cove, cove]
  lighthouse: [lighthouse point, lighthouse]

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

  route: "We swim through {places}."
  at.place: "{place} is from number {first} to number {last}."
  at.elsewhere: "{place} is in another sea. We might swim there one day."

  about.beach: "Shell Beach is a sandy place, covered in shells. It's where the mermaids set out."
  about.kelp: "Kelp is very tall seaweed. At Kelp Forest it grows like trees."
  about.coral: "Coral is like a bumpy stone flower, made by tiny sea animals. Coral Garden is full of it."
  about.wreck: "A wreck is an old ship that sank long ago. The pirates have gone, and fish live in it now."
  about.rain: "A reef is a line of rocks, just under the water. At Rainy Reef it always rains."
  about.ice: "Frosty Pool is the cold part of the sea, where bits of ice float."
  about.cave: "Echo Cave is a big hole in the rock. An echo is your own voice coming back."
  about.whale: "Whale Bay is where the whales live. They're the biggest animals of all, and they sing."
  about.seals: "Seal Rocks is where the seals lie in the sun. They're smooth and round, and they bark."
  about.springs: "At Fizzy Springs, warm water bubbles up from under the sea."
  about.dolphins: "A cove is a little corner of the sea. At Dolphin Cove, the dolphins play."
  about.lighthouse: "A lighthouse is a tall tower with a lamp and a horn. It shows ships the way."

  # What the first mermaid to get there says of it
  sight.beach:
    - "<speaker> The shells go clink, clink!"
    - "<speaker> The sand is so soft here."
    - "<speaker> Little waves are washing the shells."
    - "<speaker> This shell is as big as my head!"
  sight.kelp:
    - "<speaker> The seaweed is as tall as trees!"
    - "<speaker> These long leaves are all slippery."
    - "<speaker> The kelp sways from side to side."
    - "<speaker> An otter is sleeping in the leaves."
    - "<speaker> It's cool and shady in here."
    - "<speaker> The fish are playing hide and seek."
    - "<speaker> The leaves whisper when I pass."
    - "<speaker> I'm swinging on a seaweed rope!"
    - "<speaker> A seahorse lives on this branch."
    - "<speaker> The kelp feels like wet ribbons."
    - "<speaker> I'm all wrapped up in seaweed!"
    - "<speaker> It smells like a salty salad."
  sight.coral:
    - "<speaker> The coral is all bumpy!"
    - "<speaker> These flowers are made of stone."
    - "<speaker> Tiny shrimps are snapping their claws."
    - "<speaker> This coral is shaped like a fan."
    - "<speaker> A clownfish is watering the garden."
    - "<speaker> Every little hole is somebody's house."
    - "<speaker> The water is as warm as a bath."
    - "<speaker> A hundred fish came to say hello!"
    - "<speaker> This one feels like a cauliflower."
    - "<speaker> The sea sponges are so squishy."
    - "<speaker> A turtle is mowing the sea grass."
    - "<speaker> The whole garden crackles and pops."
  sight.wreck:
    - "<speaker> The old ship creaks and groans."
    - "<speaker> I found a pirate's boot!"
    - "<speaker> I'm ringing the ship's bell!"
    - "<speaker> An octopus is steering the ship."
    - "<speaker> I swam in through the window."
    - "<speaker> This anchor is so heavy!"
    - "<speaker> A crab sleeps in the captain's bed."
    - "<speaker> The gold coins go clink."
    - "<speaker> I'm trying on a pirate hat."
    - "<speaker> The ropes are thick and hairy."
    - "<speaker> Fish live in the cooking pot."
    - "<speaker> The sails flap like big wings."
  sight.rain:
    - "<speaker> The raindrops tap on my head."
    - "<speaker> It's wet on top and wet below!"
    - "<speaker> I'm catching rain on my tongue."
    - "<speaker> That crab has a leaf umbrella."
    - "<speaker> The rain is drumming on the rocks."
    - "<speaker> Every drop makes a tiny ring."
    - "<speaker> It's like a warm shower here."
    - "<speaker> The fish are dancing in the rain."
  sight.ice:
    - "<speaker> My tail is shivering!"
    - "<speaker> The ice tinkles like little bells."
    - "<speaker> A penguin just slid past me."
    - "<speaker> There's a snowflake on my nose."
    - "<speaker> I need a woolly hat here."
    - "<speaker> This ice is smooth as glass."
    - "<speaker> My teeth are chattering!"
    - "<speaker> I'm making a snow fish."
  sight.cave:
    - "<speaker> Hello! Hello! That's my echo."
    - "<speaker> Water drips from the roof."
    - "<speaker> My voice sounds huge in here!"
    - "<speaker> The walls are smooth and cool."
    - "<speaker> The cave sings my song back."
    - "<speaker> A friendly eel lives in here."
    - "<speaker> I'm finding my way by listening."
    - "<speaker> One clap sounds like ten!"
  sight.whale:
    - "<speaker> The whales are singing to us."
    - "<speaker> That whale is bigger than a bus!"
    - "<speaker> A baby whale wants to play."
    - "<speaker> I can feel the song in my tummy."
    - "<speaker> A whale gave me a shower!"
    - "<speaker> Her back is like a smooth hill."
    - "<speaker> It's so deep and quiet here."
    - "<speaker> That big tail made a giant wave."
  sight.seals:
    - "<speaker> The seals are barking hello."
    - "<speaker> His whiskers are so tickly!"
    - "<speaker> The seals are clapping for us."
    - "<speaker> These rocks are warm from the sun."
    - "<speaker> That seal is snoring."
    - "<speaker> A seal pup licked my hand."
    - "<speaker> They smell of fish breakfast."
    - "<speaker> They're all lying in a heap."
  sight.springs:
    - "<speaker> It's like swimming in lemonade!"
    - "<speaker> The warm bubbles lift me up."
    - "<speaker> Everything here goes pop, pop, pop."
    - "<speaker> The fizz went up my nose!"
    - "<speaker> A turtle is having a bubble bath."
    - "<speaker> I'm sitting on a giant bubble."
    - "<speaker> The sand is gurgling."
    - "<speaker> My hair has gone all frothy."
  sight.dolphins:
    - "<speaker> The dolphins click and whistle."
    - "<speaker> A dolphin jumped right over me!"
    - "<speaker> They feel like wet rubber."
    - "<speaker> They're playing catch with a shell."
    - "<speaker> I'm learning to talk dolphin."
    - "<speaker> This one is laughing at my tail."
    - "<speaker> They're swimming round me in a ring."
    - "<speaker> I shook a dolphin's flipper."
  sight.lighthouse:
    - "<speaker> The big horn is calling the ships."
    - "<speaker> The seagulls are so noisy here."
    - "<speaker> That tower goes up to the clouds."
    - "<speaker> The keeper is frying pancakes."
    - "<speaker> The waves crash on the steps."
    - "<speaker> A little boat is tooting at me."
    - "<speaker> The wind whistles round the tower."
    - "<speaker> There are a hundred stairs inside."

  sound.place-beach: shells in the surf
  sound.place-kelp: rustling kelp
  sound.place-coral: crackling coral
  sound.place-wreck: a creaking wreck
  sound.place-rain: rain on the water
  sound.place-ice: tinkling ice
  sound.place-cave: drips in a cave
  sound.place-whale: a whale's song
  sound.place-seals: barking seals
  sound.place-springs: fizzing water
  sound.place-dolphins: dolphins clicking
  sound.place-lighthouse: a lighthouse's horn
  meaning.place-beach: "Those are shells in the waves. Every place has its own sound."
  meaning.place-kelp: "That's tall seaweed, rustling. Every place has its own sound."
  meaning.place-coral: "That's the coral crackling. Every place has its own sound."
  meaning.place-wreck: "That's an old ship creaking. Every place has its own sound."
  meaning.place-rain: "That's rain on the water. Every place has its own sound."
  meaning.place-ice: "That's ice tinkling. Every place has its own sound."
  meaning.place-cave: "Those are drips in a cave. Every place has its own sound."
  meaning.place-whale: "That's a whale singing. Every place has its own sound."
  meaning.place-seals: "Those are seals barking. Every place has its own sound."
  meaning.place-springs: "That's warm water fizzing. Every place has its own sound."
  meaning.place-dolphins: "Those are dolphins talking. Every place has its own sound."
  meaning.place-lighthouse: "That's the horn of a lighthouse. Every place has its own sound."
