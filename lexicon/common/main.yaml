# What every game understands and says. The format is in docs/architecture.md.

# A family's phrase wins over any of ours but the first of these. Never add to this list.
reserved: [yes, no, one, two, three, lets play, again, help, where are we, go back, pause, stop]

# These are heard only inside longer phrases.
fragments: [and, before a name, after a name, no name]

# Meanings that a release had. Words that were stored for one go to its successor, or get a warning.
retired:
  a friend: two players
  both of us: two players
  three players: three players
  the computer: just me
  someone else: someone new
  sandy: orange
  leafy: blue
  run home: home
  share the hops: both
  aim with ticks: use the slide
  aim with words: no more slide
  slower ticks: slower slide
  faster ticks: faster slide
  ready: now
  second:
  middle:
  third:
  fourth:

phrases:
  yes: [yes, yeah, yep, yup, okay, sure, uh huh, yes please, of course, do it, that's right]
  no: [no, nope, nah, no thanks, no thank you, no way, uh uh, not now]
  one: [one]
  two: [two]
  three: [three]
  four: [four]
  five: [five]
  six: [six]
  seven: [seven]
  eight: [eight]
  nine: [nine]
  ten: [ten]
  first one: [the first one, first one]
  second one: [the second one, second one]
  third one: [the third one, third one]
  last one: [the last one, last one]

  # Who plays
  players: ["{number} players", "{number} of us", "{number} people"]
  # These two only give a family's words a name to stand under.
  two players: [two players]
  three players: [three players]
  hello: [hello, hi, hiya, hello there, hey, ready, +yes]
  just me: [just me, only me, by myself, on my own, it's just me, nobody else]
  that's all: [that's all, that's everyone, that's everybody, that's it, no one else]
  me too: [me, me too, and me, I am]
  dont know: [I don't know, we don't know, dunno, no idea, you pick, you choose]
  me: [me, mine, I do, I am, my birthday]
  nobody: [nobody, no one, never mind]
  someone new: [someone new, somebody new, someone else, somebody else, I'm new]
  animal name: [an animal name, animal name, an animal, animal]
  i am: ["I'm {name}", "my name is {name}"]
  grown-ups: [Mummy, Daddy, Mommy, Mum, Mom, Dad, Mama, Papa, Grandma, Grandpa, Granny, Grandad, Nana]
  me and: ["me and {name}", "{name} and me"]
  join: [can I play too, I want to play too, add a player, someone wants to play, can I join in, can I play]
  join by name: ["{name} wants to play", "can {name} play", "{name} is playing too"]
  leave: [someone is leaving, I'm leaving, I have to go, I've got to go, somebody is leaving]
  leave by name: ["{name} is leaving", "{name} has to go", "bye bye {name}"]
  other players: [different players, new players, that's not me, that's not my name]

  # Finding names in what was said. None of these is listened for by itself.
  and: [and, with]
  before a name:
    [my name is, my name's, name is, I'm called, I am called, call me, I'm, I am, it's, it is, its, this is, that's,
     hello, hi, hey, yes, yeah, no, just, only, my, oh, well, okay, there's, also]
  after a name: [please, here, too, is playing, are playing, is here, wants to play, as well, is my name]
  unnamed: [me, I, myself, brother, sister, friend, a friend, cousin, teacher]
  no name: [thank you, thanks, you, what, why, it, the, a, so, okay, wow, yay, oops, spin, go, music, laughter]

  go on: [keep going, carry on, go on, continue, let's play]
  play again: [play again, again, again please, one more, one more time, another game, let's play, same again, rematch]
  now: [now, go]
  not ready: [not yet, I'm not ready, +no]

  # Commands
  lets play: [let's play, wake up, I'm back, keep playing]
  again: [again, say that again, say it again, repeat, what did you say, pardon]
  help: [help, help me, I need help, what can I say, what are my choices]
  where are we: [where are we, who's winning, who is winning, where am I, how far to go]
  go back: [go back, undo, take it back, take that back]
  pause: [pause, wait a minute, hold on, take a break]
  stop: [stop, stop the game, stop playing, quit, goodbye, bye, I'm done]
  new game: [new game, start again, start over, a different game]
  you choose: [you choose, you pick, you decide, choose for me]
  hint: [what should I do, hint, give me a hint, what should we do, I don't know]
  tell me more: [tell me more, where is everybody, where is everyone]
  sound map: [sound map, play the map]
  whose turn: [whose turn is it, whose turn, is it my turn, who's next]
  what was that: [what was that, what's that sound, what was that noise]

  # Needs and distress that any recogniser listens for, from any voice. free-text.yaml has many more.
  need.toilet: [I need a wee, I need the toilet, I need to go potty, I need a poo, I have to pee]
  need.wait: [wait, hang on]
  need.parent: [mummy, daddy, mommy, I want my mummy, I want my mommy]
  need.sleep: [night night, goodnight]
  distress: [it hurts, I feel sick, I'm lost, I'm hurt, I'm bleeding]
  care.scared: [I'm scared]
  # These would otherwise be taken for "no" and "one".
  feeling.dismay: [oh no, uh oh]
  feeling.happy: [I won, we won]

  # Settings
  slower: [slower, slow down, talk slower, too fast]
  faster: [faster, speed up, talk faster, too slow, hurry up]
  louder: [louder, turn it up, I can't hear]
  quieter: [quieter, softer, turn it down, too loud]
  voice louder: [voice louder, talk louder]
  voice quieter: [voice quieter, talk quieter]
  sounds louder: [sounds louder, louder sounds]
  sounds quieter: [sounds quieter, quieter sounds]
  more time: [more time, give me more time]
  less time: [less time]
  more sensitive: [more sensitive, listen for softer sounds]
  less sensitive: [less sensitive, listen for louder sounds]
  teach me: [teach me again, teach me]
  mono.on: [mono sound, mono, both ears the same]
  mono.off: [stereo sound, stereo]
  calm.on: [calm mode, no scary sounds, too scary]
  calm.off: [calm mode off, scary sounds on]
  patient.on: [patient mode, be patient, wait for me]
  patient.off: [patient mode off, quick mode]
  chat.on: [ask me questions, questions on, chat on, I want questions, I want to count]
  chat.off: [no more questions, stop asking questions, don't ask me questions, questions off, chat off, no more counting]
  vote.on: [let's all vote, voting on, votes on]
  vote.off: [no more voting, voting off, votes off]
  narration.brief: [fewer words, talk less, short story, brief mode]
  narration.full: [the whole story, talk more, full story]
  input.voice: [use my voice, voice mode]
  input.keys: [use the keyboard, keyboard mode]
  input.switch: [use the switch, switch mode, use my button]
  input.sound: [any sound mode, clapping mode]
  narrator.parent: [I'll tell the story, parent mode]
  narrator.game: [you tell the story]

lines:
  list.and: "{first} and {last}"
  list.or: "{first} or {last}"
  list.then: "{first}, and then {last}"
  list.count: "{first}, {last}"
  number.0: zero
  number.1: one
  number.2: two
  number.3: three
  number.4: four
  number.5: five
  number.6: six
  number.7: seven
  number.8: eight
  number.9: nine
  number.10: ten

  # Hello and goodbye
  greeting: ["Hello!", "Hello there!", "Hello, hello!"]
  greeting.named: ["Hello, {players}!", "Hello there, {players}!"]
  goodbye: ["Thank you for playing. Goodbye!", "That was fun. See you next time!"]
  goodbye.saved (control): ["I'll keep our game for next time. Goodbye!", "Our game will wait for us. See you soon!"]
  goodbye.saved@unsaved: "I couldn't save this game, so we may have to start afresh. Thank you for playing!"
  bedtime.warning: ["Our playtime is nearly over. Just a little more!", "It's nearly time to stop. Let's play a bit more."]
  goodnight: ["That's all our time for today. What good playing! Goodnight.", "Playtime is over. Thank you for playing. Night night!"]
  goodnight.saved (control): ["That's all our time for today. I'll keep our game for tomorrow. Goodnight!", "Playtime is over, and our game will wait for us. Night night!"]
  goodnight.saved@unsaved: "That's all our time for today. I couldn't save this game, but we'll play again. Goodnight!"
  lesson over: ["That's our time for now. What good playing!", "Our time is up. Thank you for playing!"]
  lesson over.saved (control): ["That's our time for now. I'll keep our game for next time.", "Our time is up, and our game will wait for us."]
  lesson over.saved@unsaved: "That's our time for now. I couldn't save this game, but we'll play again."
  text: "{text}"

  # A saved game
  resume.lead: ["We didn't finish {game}.", "Our game of {game} is waiting."]
  resume.ask (question): "Shall we keep going?"
  resume.help: "Say yes to go on from where we were, or no for a new game."
  resume.help@switch: "Yes goes on from where we were. No starts a new game."
  resume.whose.lead: ["A game of {game} is waiting for {players}.", "I've kept {game} for {players}."]
  resume.whose.ask (question): "If that's you, shall we keep going?"
  resume.whose.help: "Say yes to go on with that game. If it isn't yours, say no, and it stays safe."
  resume.whose.help@switch: "Yes goes on with that game. No leaves it safe, and asks who is playing."
  resume.another.lead: "There's another game of {game} waiting, too."
  resume.another.ask (question): "Shall we keep going with that one?"
  resume.another.help: "Say yes to go on with that game, or no for a new game."
  resume.another.help@switch: "Yes goes on with that game. No starts a new game."
  resume.taken: "Somebody else has just picked that game up."
  friends: "{count} friends"
  differs: "That game was set up differently from today's."
  differs.table: "That game uses the real board."
  differs.no table: "That game doesn't use the real board."
  resumed: ["Here is where we were.", "Let me remind you."]

  # A first start
  practice.ask (question, control): "Let's practise! After my little ding, say: hello!"
  practice.ask@sound: "Let's practise! Make any sound after the next word."
  practice.ask@switch: "Let's practise! Press after the next word."
  practice.ask@keys: "Let's practise! Type hello, then press Enter."
  practice.help (control): "This is just for practice."
  practice.done (control): ["That's it! I heard you.", "Perfect! That's how we play."]
  practice.done@switch: ["That's it!", "Perfect! That's how we play."]
  practice.done@keys: ["That's it!", "Perfect! That's how we play."]
  practice.missed (control): "Good try! Let's go on."

  # Which game
  game.ask (question): ["Shall we play {options}?", "What shall we play: {options}?"]
  game.ask@switch: ["What shall we play?", "Which game would you like?"]
  game.help: "Pick the one that sounds fun, or say: you choose."
  game.help@switch: "Pick the one that sounds fun."
  game.named: ["We're going to play {game}!", "Time for {game}!"]
  this game: ["We're playing {game} right now!", "This is {game}!"]
  switch.ask (question): ["Shall we play {game} instead?", "Do you want to change to {game}?"]
  switch.help: "Yes changes games, and I'll keep this one. No plays on."
  switch.help@unsaved: "Yes changes games. No plays on."
  sequel.others: ["You can say: {others}.", "For more, say: {others}."]
  sequel.others@switch: []
  sequel.ask (question): ["Shall we play again?", "Want to play again?"]
  sequel.help: "Yes plays the same game again. No says goodbye."

  # Who plays
  who.ask (question): ["Who's playing? One at a time, tell me your name.", "Who's there? One of you, tell me your name."]
  who.ask@switch: ["Who's playing?", "Who's there?"]
  who.help: "Just your first name is fine. Or say: an animal name."
  who.help@switch: "Pick your name, or get a new one."
  who.one.ask (question): ["Who's playing? Is it you, {player}?", "Who's there? Is that you, {player}?"]
  who.one.ask@switch: ["Who's playing?", "Who's there?"]
  who.one.help: "Say yes if you're {player}. If not, tell me your name."
  who.one.help@switch: "Pick your name, or get a new one."
  name.ask (question): ["What's your name?", "Tell me your name."]
  name.help: "Just your first name is fine. Or say: an animal name."
  name.next.ask (question): ["Next player, what's your name?", "Who's next? Tell me your name."]
  name.next.ask@switch: "Who's next?"
  name.next.help: "Just your first name is fine. If that's everybody, say: nobody."
  name.again.ask (question): ["Let's try once more. What's your name?", "Say your name again, nice and slowly."]
  name.again.help: "Just your first name is fine. Or say: an animal name."
  name.check.ask (question): ["{player}! Did I say that right?", "I heard {player}. Is that right?"]
  name.check.help: "Say yes if that sounds like your name."
  name.known.ask (question): ["Is that you, {player}?", "Is it {player}?"]
  name.known.help: "Say yes if you're {player}, or no if you're somebody else."
  name.taken: "{player} is playing already."
  nameless: my friend
  sound player.ask (question, control): "If you're {player}, make a sound now. Everybody else, stay quiet."
  sound player.again (question, control): "If you're not {player}, stay very quiet. {player}, make one more sound."
  # A character who has a player's name.
  namesake: "Story {name}"
  animal.why (control): ["Names are tricky for my ears. Let's give you an animal name!", "My ears are being silly. You can have an animal name!"]
  animal.ask (question): ["Will you be {options}?", "Which animal are you: {options}?"]
  animal.ask@switch: "Which animal will you be?"
  animal.help: "Pick the animal that you like. That will be your name here."
  # The first three that nobody has are offered. There are enough for the most children, and for guests.
  animals:
    [Tiger, Panda, Rabbit, Dolphin, Penguin, Koala, Zebra, Turtle, Lion, Puppy, Kitten, Giraffe, Hippo, Otter,
     Hedgehog, Squirrel, Kangaroo, Elephant, Butterfly, Ladybird, Flamingo, Octopus, Starfish, Jellyfish, Seahorse,
     Badger, Beaver, Camel, Cheetah, Chipmunk, Donkey, Dragon, Duckling, Falcon, Gecko, Gorilla, Hamster, Lemur,
     Leopard, Llama, Lobster, Meerkat, Ostrich, Peacock, Pelican, Pony, Puffin, Raccoon, Reindeer, Rhino, Toucan,
     Unicorn, Walrus, Wombat, Bumblebee, Dinosaur]
  hello.new: ["Lovely to meet you, {players}!", "Hello, {players}!"]
  hello.known: ["Hello again, {players}!", "Welcome back, {players}!"]
  guest (control): "My list of names is full, so you're my guest today. A grown-up can make room."
  anyone else.ask (question): ["Is anyone else playing?", "Does anybody else want to play?"]
  anyone else.help: "Say yes if there's another player, or no if that's everybody."
  anyone else.help@switch: "Yes adds another player. No means that's everybody."
  too many players: "What a crowd! Six can play, so some of you can share a turn."
  too many for game: "This game is for {count}, so the others can cheer."
  birthday.ask (question): ["Who has the next birthday: {options}?", "Whose birthday comes next: {options}?"]
  birthday.ask@switch: ["Who has the next birthday?", "Whose birthday comes next?"]
  birthday.help: "The next birthday goes first. Or say: I don't know."
  birthday.crowd.ask (question): ["Who has the next birthday?", "Whose birthday comes next?"]
  birthday.crowd.help: "The next birthday goes first. Say that name, or say: I don't know."
  birthday.me: "And which one are you?"
  birthday.first: ["Then {player} goes first.", "Happy birthday soon, {player}! You go first."]
  birthday.picked: ["Then I'll pick. {player} goes first!", "Never mind! I pick {player} to go first."]
  the computer: the computer

  # She gives a character a name of her own
  rename.ask (question): ["Who gets a new name: {options}?", "Whose name shall we change: {options}?"]
  rename.ask@switch: "Who gets a new name?"
  rename.help: "Say that name. To change nothing, say: never mind."
  new name.ask (question): ["What shall we call {who}?", "Tell me a new name for {who}."]
  new name.help: "Say any name that you like, such as {options}."
  new name.help@switch: "Pick the name that you like."
  new name.ideas: [Pickle, Waffle, Biscuit, Jellybean, Muffin, Tumble, Popcorn, Doodle, Sprout, Twinkle]
  new name.alike: ["That sounds too much like {other}. Try a different one.", "I'd mix that up with {other}. Try another."]
  new name.given: "{player} chose the name {who}. Pick somebody else!"
  new name.done: ["{old} is now called {who}!", "Hello, {who}!"]
  new name.kept: "We'll keep the name {who}."

  # Coming and going
  join.ask (question): ["Who wants to play? Tell me your name.", "A new player! What's your name?"]
  join.ask@switch: "Who wants to play?"
  join.help: "Just your first name is fine. If I got that wrong, say: nobody."
  join.full: "This game is full. You can share somebody's turn!"
  joining.ask (question): ["Is {player} joining in?", "Shall {player} play too?"]
  joining.help: "Yes gives {player} a turn. No plays on."
  leaver.ask (question): "Who is leaving: {options}?"
  leaver.ask@switch: "Who is leaving?"
  leaver.help: "Say that name. If everybody is staying, say: nobody."
  leaver.crowd.ask (question): "Who is leaving?"
  leaver.crowd.help: "Say that name. If everybody is staying, say: nobody."
  leaving.ask (question): ["Is {player} leaving the game?", "Shall we play on without {player}?"]
  leaving.help: "Yes goes on without {player}. No keeps everybody in."
  left: ["Bye, {player}! Thank you for playing.", "See you soon, {player}!"]
  other players.ask (question): "Is it somebody else's turn to play?"
  other players.help: "Yes asks who is playing, and I'll keep this game. No plays on."
  other players.help@unsaved: "Yes asks who is playing. No plays on."

  # Checks and misses
  not ready: ["That's all right. To take something back, say: go back.", "All right. Take your time."]
  check.ask (question): ["Did you say {label}?", "Was that {label}?"]
  check.help: "I'm not sure what I heard."
  yours.ask (question): ["{player}, it's your turn. Do you want {label}?", "This one is yours, {player}. Shall it be {label}?"]
  yours.ask@1: ["{player}, it's your turn. Are you ready?", "This one is yours, {player}. Ready?"]
  yours.help: "Only {player} can answer this one."
  which.ask (question): ["Was that a yes, or a no?", "Once more for me: yes, or no?"]
  which.help: "I'm not sure what I heard."
  miss (control): ["Oops, my ears missed that.", "Sorry, I didn't catch that."]
  listed.ask (question): ["You can say: {options}.", "Try saying: {options}."]
  listed.help: "I'm listening."
  each.intro: ["Let's try one at a time. Say yes or no.", "Just tell me yes or no."]
  each.ask (question): ["Do you want {label}?", "How about {label}?"]
  each.help: "Say yes or no."
  offer.ask (question): ["Shall I choose for you?", "Would you like me to pick?"]
  offer.ask@1: ["Shall I do it for you?", "Would you like me to do it?"]
  offer.help: "Say yes or no."
  chosen: ["I choose {label}.", "I'll pick {label}."]
  chosen@1: ["Here goes!", "I'll do it!"]

  # Silence and rest
  nudge.1 (control): ["Take your time.", "There's no hurry."]
  nudge.2 (control): ["Are you still there?", "I'm still here when you're ready."]
  rest.silence (control): ["I'll have a little rest. Our game is safe.", "I'll wait quietly. Our game is safe."]
  rest.silence@unsaved: ["I'll have a little rest.", "I'll wait quietly."]
  rest.pause (control): ["Let's take a break.", "Time for a little rest."]
  rest.stuck (control): "My ears are muddled. That's not your fault! You can also press the Enter key to choose."
  rest.goodbye (control): "I'll be right here."
  rest.bedtime (control): "Shh! It's still sleepy time."
  rest.tomorrow (control): "After a good long rest, wake me up to play."
  rest.wake (control): ["To wake me, say: let's play!", "When you're ready, say: let's play!"]
  rest.wake@sound: "Make any sound to wake me."
  rest.wake@switch: "Press to wake me."
  rest.wake@keys: "To wake me, press any key, or type: let's play."
  rest.ask (question, control): "Shall we play?"
  awake (control): ["Here we go again!", "Welcome back!"]

  # Commands
  help (control): ["You can always say: again, where are we, what should I do, go back, pause, or stop."]
  help@step-two: "One switch reads the next choice. The other switch picks it."
  help@step-self: "Press to hear the next choice. When you hear yours, just wait."
  help@switch: ["Press when you hear the one you want. Something else has more things to do."]
  help@sound: ["Make a sound when you hear the one you want. Something else has more things to do."]
  hint.none (hint): "I have no hint for this one. Whatever you pick is fine!"
  hint.help (hint): "{text}"
  not yet: ["We haven't started yet.", "Our game is just about to begin."]
  over: ["This game is finished.", "That game is over."]
  turn: ["It's {player}'s turn.", "This turn belongs to {player}."]
  undo: "I took back {whose} move."
  undone.place: "I took back that correction."
  undo.whose: "{player}'s"
  undo.your: your
  undo.last: the last
  undo.vote: "I took back {whose} vote."
  undo.yours.ask (question): "{player}, that was your move. May we take it back?"
  undo.yours.help: "Yes takes your move back. No keeps it."
  undo.refused: "{player}'s move stays."
  other voice: ["One at a time, please.", "Just one of you for this one."]
  undo.nothing: ["There's no choice to take back.", "That's as far back as we can go."]
  stop.ask (question): ["Shall we stop playing?", "Do you want to stop?"]
  stop.help: "Yes stops, and I'll keep your game. No plays on."
  stop.help@unsaved: "Yes stops. No plays on."
  new.ask (question): ["Shall we leave this game and start a new one?", "Do you want to start a whole new game?"]
  new.help: "Yes starts from the beginning. No plays on."
  change.ask (question): "You picked: {label}. Is that right?"
  change.help: "This changes how we play. No keeps things as they are."
  correction.done (control): "Thank you. Now my board matches yours."
  correction.refused (notice, control): "The rules don't allow that position, so I've changed nothing."
  form.turn: Whose turn

  # One switch
  scan.item (option, control): "{Label}?"
  picked.ask (question, control): "You picked {label}. Is that right?"
  menu.main: something else
  menu.back: back
  menu.more: more
  menu.needs: I need something
  menu.playing: help me play
  menu.moves: other moves
  menu.questions: questions
  menu.places: where things are
  menu.rules: the rules
  menu.other questions: other questions
  menu.settings: settings
  menu.game: the game
  menu.talking: the talking
  menu.volume: loud and quiet
  menu.each volume: one thing at a time
  menu.switch: my switch
  menu.other settings: other settings
  menu.leaving: stop or change
  menu.players: players and games
  # `item.KEY` is read in a menu, in place of that option's phrase.
  item.need.toilet: toilet
  item.need.parent: get a grown-up
  item.go back: undo
  item.again: say it again

  # Settings
  set.slower (control): ["I'll talk slower.", "Slower, like this."]
  set.faster (control): ["I'll talk faster.", "Faster, like this."]
  set.louder (control): ["Louder, like this.", "That's louder."]
  set.quieter (control): ["Quieter, like this.", "That's quieter."]
  set.voice louder (control): ["My voice is louder now.", "I'll talk louder."]
  set.voice quieter (control): ["My voice is quieter now.", "I'll talk more softly."]
  set.sounds louder (control): ["The sounds are louder now.", "Louder sounds, like that."]
  set.sounds quieter (control): ["The sounds are quieter now.", "Quieter sounds, like that."]
  set.more time (control): ["You have more time to pick.", "I'll wait longer after each choice."]
  set.less time (control): ["I'll read the choices more quickly.", "I'll wait less after each choice."]
  set.more sensitive (control): ["Softer sounds will count now.", "I'll listen for softer sounds."]
  set.less sensitive (control): ["Only louder sounds will count now.", "I'll listen for louder sounds."]
  set.limit (control): ["That's as far as it goes.", "It won't go any further."]
  set.done (control): ["That's changed.", "All set."]
  set.lessons (control): "I'll explain everything again as we play."
  set.mono.on (control): "Now both ears hear the same."
  set.mono.off (control): "Now sounds move from ear to ear."
  set.calm.on (control): "I'll keep our game soft and calm."
  set.calm.off (control): "The silly noises are back."
  set.patient.on (control): "Take all the time you need. I'll wait."
  set.patient.off (control): "I'll answer quickly again."
  set.chat.on (control): "Our friends will ask you things as we play."
  set.chat.off (control): "No more questions. We'll just play."
  set.vote.on (control): "Now we decide things together."
  set.vote.off (control): "Now whoever has the turn decides."
  set.narration.brief (control): "I'll use fewer words."
  set.narration.full (control): "I'll tell the whole story."
  set.no-mic (notice, control): "I can't find a microphone, so we'll go on as we are. A grown-up can plug one in."
  set.input.voice (control): "Now you can answer by talking."
  set.input.keys (control): "Now you can type your answers."
  set.input.switch (control): "Press when you hear the one you want."
  set.input.sound (control): "Make any sound when you hear the one you want."
  set.narrator.parent (control): "Now a grown-up tells the story."
  set.narrator.game (control): "Now it's my turn to tell the story."

  # Learning by playing
  lesson.listen (control): "Answer after the ding."
  lesson.listen@step-two: "One switch reads the next choice. The other switch picks it."
  lesson.listen@step-self: "Press until you hear your choice, and then wait."
  lesson.listen@sound: "Make a sound after your choice."
  lesson.listen@switch: "Press after your choice."
  lesson.listen@keys: "Type, then press Enter."
  lesson.help (control): "Stuck? Just say: help."
  lesson.help@switch: "Stuck? Pick: something else."
  lesson.help@keys: "Stuck? Just type: help."

  # While models are fetched and prepared. The time is for all that is still to be fetched.
  waiting.hello: "Hello! Before we play, I need some things from the internet, just this once."
  waiting.download.ears: "I'm getting my ears, so that I can hear you."
  waiting.download.voice: "I'm getting my real voice."
  waiting.download.characters: "Everybody in the story needs a voice. I'm getting them now."
  waiting.prepare.ears: "Nearly there! I'm getting my ears ready."
  waiting.prepare.characters: "Everybody in the story is trying out their new voice."
  waiting.time.soon: "We can play very soon!"
  waiting.time.minute: "We can play in one or two minutes."
  waiting.time.little: "We can play in about {minutes} minutes. That's just a little wait."
  waiting.time.story: "We can play in about {minutes} minutes. That's as long as a story."
  waiting.time.long: "We can play in about {minutes} minutes. That's a long time, so you don't have to stay here."
  waiting.time.too-long: "The internet is very slow, so this will take a very long time. Please tell a grown-up."
  waiting.stalled: "The internet is stuck just now. I'm still trying."
  waiting.still: "I'm still getting ready. Thank you for waiting!"

  # `voicegame check --listen`
  trial.intro: "Let's test my ears. First, please stay quiet while I talk, so that I can learn how my own voice sounds in this room. Very good. Now it's your turn."
  trial.words: [yes, two, stop]
  trial.word: ["Can you say: {word}?", "Now say: {word}!"]
  trial.thanks: "Thank you! That's all."

  # `voicegame learn`
  learn.words: [spin, yes, no, one, two, three]
  learn.intro: "Hello, {player}! Teach me how you talk. Say each word your own way. Any sound will do, if it's the same each time."
  learn.word: ["How do you say: {word}?", "Now: {word}!", "Your turn: {word}!"]
  learn.again: ["Again!", "Once more!"]
  learn.silence: "After the ding, say: {word}."
  learn.alike: "That's how you say {other}. Can you make a different sound for: {word}?"
  learn.done: "Thank you, {player}! Now I know your voice."

  # Faults
  trouble.mic-lost (notice, control): "I can't find my microphone. Please ask a grown-up to plug it back in. The keys still work."
  trouble.mic-back (notice, control): "I can hear again!"
  trouble.mic-silent (notice, control): "I can't hear anything at all. Please ask a grown-up if the microphone is switched on."
  trouble.no-mic (notice, control): "I can't find a microphone, so the keys will have to do. A grown-up can plug one in."
  trouble.speaker-lost (notice, control): "The loudspeaker has gone. Please plug it back in. The game goes on in captions."
  trouble.speaker-back (notice, control): "My loudspeaker is back!"
  trouble.speaker-changed (notice, control): "Here I am!"
  trouble.voice-changed (notice, control): "My voice has a tickle, so I'll sound different for a while."
  trouble.voice-lost (notice, control): "My voice has stopped working. The game goes on in captions."
  trouble.ears-lost (notice, control): "My ears aren't working. Please ask a grown-up to look at the screen. The keys still work."
  trouble.no-download (notice, control): "I need the internet just once, to fetch my ears. Please ask a grown-up. The keys work until then."
  trouble.save-damaged (notice, control): "I couldn't read our last game, so I've put it aside."
  trouble.save-newer (notice, control): "Our last game is from a newer version of me, so I've put it aside."
  trouble.settings-damaged (notice, control): "I couldn't read my settings, so I've put them aside."
  trouble.settings-newer (notice, control): "My settings are from a newer version of me, so I've put them aside."
  trouble.profile-damaged (notice, control): "I couldn't read what I knew about somebody, so I've put it aside."
  trouble.profile-newer (notice, control): "What I know about somebody is from a newer version of me, so I've put it aside."
  trouble.learned-damaged (notice, control): "I've forgotten how somebody sounds, so I'll learn again as we play."
  trouble.learned-newer (notice, control): "What I know of a voice is from a newer version of me, so I've put it aside."
  trouble.unreadable (notice, control): "I can't read something just now. It's safe, and we can still play."
  trouble.noisy (notice, control): "It's a bit noisy here. Come close, and say it nice and loud!"
  trouble.noisy@sound: "It's a bit noisy here. Come close, and make a nice big sound!"
  trouble.pressing (control): "Stay still for a moment, and wait for the one you want."
  trouble.cannot-save (notice, control): "I can't save right now, but we can still play. A grown-up can check the disk."
  trouble.sound-lost (notice, control): "My sound has stopped working. Please ask a grown-up to start me again. The game goes on in captions."
  trouble.keys-lost (notice, control): "The keys have stopped working. Please ask a grown-up to start me again."
  trouble.page-lost (notice, control): "The grown-ups' page has stopped working, but we can still play."

  # Captions, and "what was that?"
  caption.read: "Read aloud:"
  caption.heard: "(heard: {text})"
  caption.answers: "(answers: {options})"
  sound.hello: a friendly chime
  sound.undo: a rewinding swish
  sound.rest: a sleepy chime
  sound.win: a happy fanfare
  sound.loss: a gentle, falling tune
  meaning.none: "My little ding means that it's your turn to answer."
  meaning.hello: "That's me saying hello."
  meaning.undo: "That's the game going back one choice."
  meaning.rest: "That's me having a rest."
  meaning.win: "That's the winning tune!"
  meaning.loss: "That tune means the game is over. We can always try again."
