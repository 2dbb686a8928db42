# What every game understands and says. The format is in docs/architecture.md.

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
  players.one: [just me, only me, me, one player, by myself]
  players.two: [both of us]
  dont know: [I don't know, we don't know, dunno, no idea, you pick, you choose]
  me: [me, mine, I do, my birthday]
  someone else: [someone else, somebody else, nobody]
  go on: [keep going, carry on, go on, continue, let's play]
  play again: [play again, again please, one more, one more time, another game, let's play, same again, rematch]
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
  calm.on: [calm mode, no scary sounds, I'm scared, too scary]
  calm.off: [calm mode off, scary sounds on]
  patient.on: [patient mode, be patient, wait for me]
  patient.off: [patient mode off, quick mode]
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
  goodbye: ["Thank you for playing. Goodbye!", "That was fun. See you next time!"]
  goodbye.saved: ["I'll keep our game for next time. Goodbye!", "Our game will wait for us. See you soon!"]
  resume.ask: ["We didn't finish {game}. Shall we keep going?", "Our game of {game} is waiting. Shall we keep going?"]
  resume.help: "Say yes to go on from where we were, or no for a new game."
  resume.help@switch: "Yes goes on from where we were. No starts a new game."
  resumed: ["Here is where we were.", "Let me remind you."]
  game.ask: ["Shall we play {options}?", "What shall we play: {options}?"]
  game.ask@switch: ["What shall we play?", "Which game would you like?"]
  game.help: "Pick the game that you'd like."
  rematch.ask: ["Shall we play again?", "Would you like to play again?"]
  rematch.help: "Yes starts another game. No says goodbye."
  sequel.ask: ["Shall we play again? Say yes, no, or {other}.", "Another game? Say yes, no, or {other}."]
  sequel.ask@switch: ["Shall we play again?", "Another game?"]
  sequel.help: "Yes plays the same game again. No says goodbye."

  # Who plays
  known.ask: ["Are {players} playing?", "Is it {players} today?"]
  known.ask@1: ["Is that you, {players}?", "Is it just {players} today?"]
  known.help: "I'd like to know who is playing."
  who.ask: ["Who is playing: {options}?", "Who's there: {options}?"]
  who.ask@switch: ["Who is playing?", "Who's there?"]
  who.help: "I'd like to know your name."
  count.ask: ["How many of you are playing?", "How many players are there?"]
  count.help: "Count everyone who wants to play, from one to six."
  count.too many: "What a crowd! Six can play, so some of you can share a turn."
  nicknames: [Tiger, Panda, Koala, Zebra, Rabbit, Dragon]
  nicknamed: "You each get an animal name: {names}. Share them out!"
  nicknamed@1: "I'll call you {names}!"
  birthday.ask: ["Who has the next birthday: {options}?", "Whose birthday comes next: {options}?"]
  birthday.ask@switch: ["Who has the next birthday?", "Whose birthday comes next?"]
  birthday.help: "The next birthday goes first. Or say: I don't know."
  birthday.me: "And which one are you?"
  birthday.first: ["Then {player} goes first.", "Happy birthday soon, {player}! You go first."]
  birthday.picked: ["Then I'll pick. {player} goes first!", "Never mind! I pick {player} to go first."]

  # Checks and misses
  not ready: ["That's all right. To take something back, say: go back.", "All right. Take your time."]
  check.ask: ["Did you say {label}?", "Was that {label}?"]
  check.help: "I'm not sure what I heard."
  which.ask: ["Was that a yes, or a no?", "Once more for me: yes, or no?"]
  which.help: "I'm not sure what I heard."
  miss: ["Oops, my ears missed that.", "Sorry, I didn't catch that."]
  listed.ask: ["You can say: {options}.", "Try saying: {options}."]
  listed.help: "I'm listening."
  each.intro: ["Let's try one at a time. Say yes or no.", "Just tell me yes or no."]
  each.ask: ["Do you want {label}?", "How about {label}?"]
  each.help: "Say yes or no."
  offer.ask: ["Shall I choose for you?", "Would you like me to pick?"]
  offer.ask@1: ["Shall I do it for you?", "Would you like me to do it?"]
  offer.help: "Say yes or no."
  chosen: ["I choose {label}.", "I'll pick {label}."]
  chosen@1: ["Here goes!", "I'll do it!"]

  # Silence and rest
  nudge.1: ["Take your time.", "There's no hurry."]
  nudge.2: ["Are you still there?", "I'm still here when you're ready."]
  rest.silence: ["I'll have a little rest. Our game is safe.", "I'll wait quietly. Our game is safe."]
  rest.pause: ["Let's take a break.", "Time for a little rest."]
  rest.stuck: "My ears are muddled. That's not your fault! You can also press the Enter key to choose."
  rest.goodbye: "I'll be right here."
  rest.wake: ["To wake me, say: let's play!", "When you're ready, say: let's play!"]
  rest.wake@sound: "Make any sound to wake me."
  rest.wake@switch: "Press to wake me."
  rest.wake@keys: "To wake me, press any key, or type: let's play."
  rest.ask: "Shall we play?"
  awake: ["Here we go again!", "Welcome back!"]

  # Commands
  help: ["You can always say: again, where are we, what should I do, go back, pause, or stop."]
  help@switch: ["Press when you hear the one you want. Something else has more things to do."]
  help@sound: ["Make a sound when you hear the one you want. Something else has more things to do."]
  hint.none: "I have no hint for this one. Whatever you pick is fine!"
  not yet: ["We haven't started yet.", "Our game is just about to begin."]
  over: ["This game is finished.", "That game is over."]
  turn: ["It's {player}'s turn.", "This turn belongs to {player}."]
  undo: ["Let's go back.", "Back we go."]
  undo.nothing: ["There's no choice to take back.", "That's as far back as we can go."]
  stop.ask: ["Shall we stop playing?", "Do you want to stop?"]
  stop.help: "Yes stops, and I'll keep your game. No plays on."
  new.ask: ["Shall we leave this game and start a new one?", "Do you want to start a whole new game?"]
  new.help: "Yes starts from the beginning. No plays on."
  change.ask: "You picked: {label}. Is that right?"
  change.help: "This changes how we play. No keeps things as they are."
  correction.done: "Thank you. Now my board matches yours."
  correction.refused: "The rules don't allow that position, so I've changed nothing. Check that no two pieces clash."
  form.turn: Whose turn

  # One switch
  scan.item: "{Label}?"
  menu.main: something else
  menu.moves: other moves
  menu.questions: questions
  menu.settings: settings
  sweep.ask: "Here come the ticks."
  sweep.again: ["Here they come again.", "Once more."]

  # Settings
  set.slower: ["I'll talk slower.", "Slower, like this."]
  set.faster: ["I'll talk faster.", "Faster, like this."]
  set.louder: ["Louder, like this.", "That's louder."]
  set.quieter: ["Quieter, like this.", "That's quieter."]
  set.voice louder: ["My voice is louder now.", "I'll talk louder."]
  set.voice quieter: ["My voice is quieter now.", "I'll talk more softly."]
  set.sounds louder: ["The sounds are louder now.", "Louder sounds, like that."]
  set.sounds quieter: ["The sounds are quieter now.", "Quieter sounds, like that."]
  set.more time: ["You have more time to pick.", "I'll wait longer after each choice."]
  set.less time: ["I'll read the choices more quickly.", "I'll wait less after each choice."]
  set.more sensitive: ["Softer sounds will count now.", "I'll listen for softer sounds."]
  set.less sensitive: ["Only louder sounds will count now.", "I'll listen for louder sounds."]
  set.limit: ["That's as far as it goes.", "It won't go any further."]
  set.done: ["That's changed.", "All set."]
  set.lessons: "I'll explain everything again as we play."
  set.mono.on: "Now both ears hear the same."
  set.mono.off: "Now sounds move from ear to ear."
  set.calm.on: "Everything will be soft and calm."
  set.calm.off: "The silly noises are back."
  set.patient.on: "Take all the time you need. I'll wait."
  set.patient.off: "I'll answer quickly again."
  set.narration.brief: "I'll use fewer words."
  set.narration.full: "I'll tell the whole story."
  set.input.voice: "Now you can answer by talking."
  set.input.keys: "Now you can type your answers."
  set.input.switch: "Press when you hear the one you want."
  set.input.sound: "Make any sound when you hear the one you want."
  set.narrator.parent: "Now a grown-up tells the story."
  set.narrator.game: "Now it's my turn to tell the story."
  setting.speed: Talking speed
  setting.voice_volume: Voice volume
  setting.effects_volume: Effects volume
  setting.pace: Seconds for each option, with a switch
  setting.sensitivity: How readily a sound counts
  setting.input: Way of answering
  setting.narration: Narration
  setting.mono: Mono sound
  setting.calm: Calm mode
  setting.patient: Patient mode

  # Learning by playing
  lesson.listen: "Answer after my little ding. If you're stuck, say: help."
  lesson.listen@sound: "I'll read out the choices. Make any sound when you hear yours."
  lesson.listen@switch: "I'll read out the choices. Press when you hear yours."
  lesson.listen@keys: "Type your answer, then press Enter. If you're stuck, type: help."

  # `voicegame check --listen`
  trial.intro: "Let's test my ears. First, please stay quiet while I talk, so that I can learn how my own voice sounds in this room. Very good. Now it's your turn."
  trial.words: [yes, two, stop]
  trial.word: ["Can you say: {word}?", "Now say: {word}!"]
  trial.thanks: "Thank you! That's all."

  # Faults
  trouble.mic-lost: "I can't find my microphone. Please ask a grown-up to plug it back in. The keys still work."
  trouble.mic-back: "I can hear again!"
  trouble.mic-silent: "I can't hear anything at all. Please ask a grown-up if the microphone is switched on."
  trouble.no-mic: "I have no microphone, so please type your answers. A grown-up can help."
  trouble.speaker-lost: "The loudspeaker has gone. Please plug it back in. The game goes on in captions."
  trouble.speaker-back: "My loudspeaker is back!"
  trouble.voice-changed: "My voice has a tickle, so I'll sound different for a while."
  trouble.voice-lost: "My voice has stopped working. The game goes on in captions."
  trouble.ears-lost: "My ears aren't working. Please ask a grown-up to look at the screen. The keys still work."
  trouble.no-download: "I need the internet just once, to fetch my ears. Please ask a grown-up. The keys work until then."
  trouble.save-damaged: "I couldn't read our last game, so I've put it aside."
  trouble.save-newer: "Our last game is from a newer version of me, so I've put it aside."
  trouble.settings-damaged: "I couldn't read my settings, so I've put them aside."
  trouble.settings-newer: "My settings are from a newer version of me, so I've put them aside."
  trouble.cannot-save: "I can't save right now, but we can still play. A grown-up can check the disk."
  trouble.sound-lost: "My sound has stopped working. Please ask a grown-up to start me again. The game goes on in captions."
  trouble.keys-lost: "The keys have stopped working. Please ask a grown-up to start me again."
  trouble.page-lost: "The grown-ups' page has stopped working, but we can still play."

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
