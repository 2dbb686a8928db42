# The ending of any game: the look back, and the treasure chest.

phrases:
  open chest:
    [open my treasure chest, treasure chest, my treasure chest, open my chest, open the treasure chest, open the chest,
     my treasure, my treasures]
  more treasure: [more, more treasure, keep going, next]

topics:
  chest: [treasure chest, treasure, treasures, chest]
  everyday:
    [agree, background, bead, bits, characters, child, correction, every, guess, landed, lid, liked, lose, loved,
     made, needed, old, open, present, sea, shell, shiny, shuts, smooth, thanks, thing]

lines:
  about.chest: "Your treasure chest keeps a sound for every game that you finish. To hear them, say: open my treasure chest."

  recap.you: you
  recap.we: we
  recap.part: ["Well played, {players}!", "Thank you, {players}!", "Good playing, {players}!"]

  treasure.earned:
    - "A sound for your treasure chest!"
    - "Listen! Here's your treasure."
    - "I found you a treasure!"
    - "A treasure has landed for you!"
    - "A present for your treasure chest!"
    - "Shh! Here's a new treasure."
    - "This is for your treasure chest."
    - "Here comes your treasure!"
    - "Your treasure chest gets this."
    - "You finished, so here's a treasure!"
  treasure.first: "Your treasure!"
  treasure.earned@brief: "Your treasure!"
  treasure.full: ["You have every treasure that there is! Here's one to hear again.", "Your treasure chest is full! Let's hear an old friend."]
  treasure.it is: ["It's {treasure}!", "That's {treasure}!"]
  treasure.it is@brief: "{Treasure}!"
  treasure.named: "{Treasure}!"
  lesson.treasure: "To hear it again, say: my treasure."
  lesson.treasure@switch: "Your chest is with the questions."
  chest.nobody: "Tell me who's playing first. Then I can find your treasure chest."
  chest.open: "{player}, your treasure chest has {count} sounds."
  chest.open@0: "{player}, your treasure chest is waiting for its first sound. You get one at the end of a game, win or lose."
  chest.open@1: "{player}, your treasure chest has one sound."
  chest.more.ask (question): ["Do you want to hear more?", "Shall I play some more?"]
  chest.more.help: "Yes plays more of your treasures. No shuts the chest."

  # Each caption is also the treasure's spoken name.
  sound.chest: the treasure chest opens
  sound.treasure-music-box: a tiny music box
  sound.treasure-owl: a sleepy owl
  sound.treasure-frog: a frog in a pond
  sound.treasure-train: a little steam train
  sound.treasure-rain: rain on a roof
  sound.treasure-drum: a big round drum
  sound.treasure-whistle: a slide whistle
  sound.treasure-cat: a purring cat
  sound.treasure-clock: a tick-tock clock
  sound.treasure-spring: a bouncy spring
  sound.treasure-bee: a busy bee
  sound.treasure-cuckoo: a cuckoo bird
  sound.treasure-bicycle: a bicycle bell
  sound.treasure-popcorn: popping popcorn
  sound.treasure-rocket: a rocket to the moon
  sound.treasure-heart: a happy heartbeat
  sound.treasure-flute: a silver flute
  sound.treasure-xylophone: a wooden xylophone
  sound.treasure-robot: a friendly robot
  sound.treasure-crickets: crickets at night
  sound.treasure-horse: a trotting horse
  sound.treasure-ship: a big ship's horn
  sound.treasure-wind-chimes: wind chimes
  sound.treasure-trumpet: a toy trumpet
  meaning.chest: "That's the lid of your treasure chest."
