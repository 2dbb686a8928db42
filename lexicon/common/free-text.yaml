# Understanding her own words, in any game. The format is in docs/architecture.md.

# The model of meaning gives labels, which training/meaning/labels.yaml describes. A label that is the key of a
# phrase picks the option that has that phrase. These tables cover the others.

# The labels that get a reply, and the phrase that captions and events show in place of her words.
replies:
  need.toilet: I need a wee
  need.food: I'm hungry
  need.wait: wait
  need.parent: mummy
  need.sleep: night night
  need.enough: I've had enough
  distress: it hurts
  care.hurt: ouch
  care.scared: I'm scared
  feeling: I feel something
  feeling.tired: I'm tired
  feeling.bored: I'm bored
  feeling.unfair: that's not fair
  feeling.scared: that's scary
  feeling.sad: I'm sad
  feeling.lonely: I'm lonely
  feeling.angry: I'm cross
  feeling.happy: hooray
  feeling.confused: I don't understand
  feeling.dismay: oh no
  talk.thinking: let me think
  talk.thanks: thank you
  talk.hello: hello
  talk.luck: fingers crossed
  cancel: never mind
  ask.far: how far
  ask.winning: who's winning
  ask.where: where is it
  ask.what: what's that
  ask.why: why
  ask.game: who are you
  ask.if: what would happen
  ask.near: what's next to me
  ask.look: what do they look like
  ask.sound: what sound is that
  ask.sounds: teach me the sounds
  to.hello: hello to a character
  to.how: how are you
  to.joke: tell me a joke
  to.sorry: sorry
  to.kind: a kind word
  to.tease: a cheeky word
  to.question: a question for a character
  to.any: a word to a character
  ask.other: a question

# The model knows the question on the left, and takes these for it.
asked like:
  resume: [resume.whose, resume.another]
  name: [who, who.one, name.next, name.again, join, birthday, birthday.crowd, leaver, leaver.crowd, new name]
  yes or no: [new, switch, joining, leaving, other players, change, go calm, take a rest, chest.more, sounds.more, undo.yours,
              step, step.anew]

# `QUESTION.OPTION` has more labels that pick it. A bare `QUESTION` has labels that answer it, but may fit no option.
picks:
  stop.yes: [need.enough, need.sleep]
  stop.no: [cancel, play again]
  sequel.yes: [lets play, new game]
  sequel.no: [stop, need.enough, need.sleep]
  resume.yes: [me too]
  yes or no.no: [cancel]
  game.mermaid-island: [be a mermaid, mermaid.bubbles, mermaid.daisy, mermaid.coco]
  game.help: [ask.what, ask.where]
  name.dont know: [hint, you choose]
  anyone else.yes: [join, two players, three players]
  care.yes: [lets play, cancel, feeling.happy, one, two, three, spin, use a wand, bubbles, daisy, coco]
  care.no: [care.hurt, care.scared, need.parent]

phrases:
  all right: [I'm fine, I'm okay, I'm all right, fine]
  not all right: [help, help me, I need help, I'm not okay, not really]
  # Neither is listened for by itself: what stands between two requests, and how she asks for a word's meaning.
  then: [and, then, also]
  definition: ["what does {word} mean"]

# What she can ask about. Each has the line `about.KEY`.
topics:
  computer: [computer]
  ding: [ding, chime]
  birthday: [birthday]
  turn: [turn, turns]
  team: [team, teammate, teammates, side, together]
  hint: [hint]
  pause: [pause, break, rest, nap, wake]
  guest: [guest]
  practice: [practice, practise]
  settings: [settings, version, mode, mono, narration, volume, effects, limit, readily]
  microphone: [microphone, ears, ear]
  loudspeaker: [loudspeaker]
  captions: [captions, screen, page]
  keys: [key, keys, enter, type, press]
  internet: [internet, fetch, disk, plug]
  grown-up: [grown-up, grown-ups]
  calm: [calm]
  board: [board, pieces, position]
  rules: [rules, play, win, winning, wins]
  choice: [choice, choices, option, choose, pick, decide]
  afresh: [afresh]
  muddled: [muddled, tricky]
  crowd: [crowd, several]
  tune: [tune]
  hooray: [hooray, cheer, whee]
  playtime: [playtime]
  animal:
    [animal, badger, beaver, bumblebee, butterfly, camel, cheetah, chipmunk, dinosaur, dolphin, donkey, duckling, elephant,
     falcon, flamingo, gecko, giraffe, gorilla, hamster, hedgehog, hippo, jellyfish, kangaroo, kitten, koala, ladybird, lemur,
     leopard, lion, llama, lobster, meerkat, octopus, ostrich, otter, panda, peacock, pelican, penguin, pony, puffin, puppy,
     rabbit, raccoon, reindeer, rhino, seahorse, squirrel, starfish, tiger, toucan, turtle, walrus, wombat, zebra]
  made-up animal: [dragon, unicorn]
  pearl: [pearl, pearls]
  vote: [vote, votes, voting]
  luck: [luck, chance]
  pretend: [pretend]
  patient: [patient]
  rewinding: [rewinding]
  race: [race]
  noises: [cackles, hoots, hums, whirrs, whistles, fanfare]
  start: [start, beginning]
  # Words of the lines that need no explaining. A test keeps this list complete.
  everyday:
    [biscuit, chose, doodle, jellybean, mix, muffin, pickle, popcorn, sprout, tumble, twinkle, waffle,
     feeling, feelings, glad, saying, toilet, eat, drink, break, bed, trouble, had, everyone, spinning, myself, mm, whenever,
     0, a, about, across, add, adds, after, again, against, ahead, all, allow, along, already, also, always, am, an, and,
     annoying, another, answer, answering, answers, any, anybody, anyone, anything, anyway, are, aren't, around, as,
     aside, ask, asked, asks, at, away, back, bag, bananas, be, beat, before, begin, begins, behind, being, believe,
     belong, belongs, best, better, between, big, bit, blow, both, breath, bring, brings, but, buttons, by, bye, cake,
     call, called, can, can't, careful, carries, carry, catch, catches, change, changed, changes, check, clap, close,
     coconuts, come, comes, costs, could, couldn't, count, counts, course, cross, crossed, dance, dances, day, dear,
     decides, did, didn't, different, differently, do, does, doesn't, don't, done, door, down, drop, drying, each,
     easiest, easy, eaten, eight, else, else's, empty, end, enough, even, everybody, everyone, everything, explain,
     falling, falls, far, faster, fault, feel, feels, fewer, find, finds, fine, fingers, finish, finished, first, fish,
     fish's, fit, five, flat, for, forgotten, found, four, free, friend, friends, from, full, fun, further, game, games,
     get, gets, getting, girl, give, gives, go, goes, going, gone, good, goodbye, goodnight, got, grabs, grown, grows,
     hadn't, hair, halfway, happen, happens, happy, hard, hardest, has, have, haven't, having, he, hear, heard, hears,
     hello, help, her, here, here's, hers, herself, higher, hit, hmm, hold, holds, hope, hopped, house, how, hungry,
     hurries, hurry, hurt, i, i'd, i'll, i'm, i've, if, in, inside, instead, into, is, isn't, it, it's, its, joining,
     jumping, just, keep, keeps, kept, kind, knew, know, knows, land, last, later, laugh, laughing, lead, leaf, leaps,
     learn, leave, leaves, leaving, less, let, let's, lets, lie, lies, like, list, listen, listening, little, lives, long,
     longer, look, looked, looks, loud, louder, lovely, low, machine, magic, make, makes, making, many, matches, may, me,
     meal, mean, means, meant, meet, meets, mind, minutes, missed, mixed, more, move, moves, moving, music, my, name,
     named, names, near, nearly, need, needs, never, new, newer, next, nice, night, nine, no, nobody, noise, noises,
     noisy, none, not, nothing, notice, now, number, of, off, oh, older, on, once, one, ones, only, onto, oops, or, other,
     others, our, ours, out, over, own, parent, part, past, pauses, perfect, person, picked, piece, place, plant, played,
     player, players, playing, plays, please, push, pushes, pushing, put, questions, quickly, quiet, quieter, quietly,
     quite, reach, reached, reaches, read, ready, real, really, remember, remind, right, ring, room, round, row, run,
     runs, sad, safe, same, sand, save, say, saying, says, scared, scary, seconds, see, set, seven, shall, share, she,
     she'll, she's, shh, shorter, shortest, should, shout, show, shows, sideways, silly, six, sleepy, slide, slides,
     slippery, slow, slower, slowly, small, smaller, so, soft, softer, softly, some, somebody, somebody's, something,
     sometimes, soon, sorry, sound, sounds, special, speed, spin, splash, stands, started, starts, stay, staying, stays,
     stepped, stepping, stick, still, stones, stop, stopped, stopping, stops, stories, story, stuck, such, sun, sure,
     swim, swimming, swims, switch, switched, swum, take, taken, takes, taking, talk, talking, tap, taps, teach, teacher,
     tell, telling, tells, ten, test, than, thank, that, that's, the, their, them, then, there, there's, they, they're,
     things, think, this, those, three, through, tickle, tickles, ticks, tight, time, tired, to, today, today's, tomorrow,
     too, took, tried, tries, try, trying, tucks, two, uh, under, underneath, unfair, unless, until, up, ups, us, use,
     used, uses, very, voice, wait, waiting, waits, walks, want, wanted, wants, was, water, wave, waves, way, we, we'll,
     we're, welcome, well, were, wet, what, what's, whatever, when, where, which, while, who, who'd, who's, whoever,
     whole, whose, wild, will, wind, with, without, won't, wood, word, words, work, working, works, worry, would, wrong,
     year, yes, yet, yippee, you, you'd, you'll, you're, you've, your, yours, yourself, zero]

lines:
  # Needs
  rest.need.toilet (control): ["Off you go! I'll wait right here.", "Go ahead. Our game will wait for you."]
  rest.need.food (control): ["Go and ask a grown-up. I'll wait right here.", "Off you go. Our game will wait."]
  rest.need.wait (control): ["Of course. I'll wait.", "Take your time. I'll be right here."]
  rest.need.parent (control): ["Go and find your grown-up. I'll wait right here.", "You can go to your grown-up. Our game will wait."]
  # A child who answers by presses may not be able to call or to go, so the game calls for her.
  rest.need.toilet@switch: "Grown-up, please come! Somebody needs the toilet. Our game will wait."
  rest.need.parent@switch: "Grown-up, please come! Somebody needs you. Our game will wait."
  rest.distress (control): "Let's stop for now. Please get a grown-up right away. If you can't go to one, shout for help as loud as you can."
  rest.distress@switch: "Let's stop for now. Grown-up, please come right away! Somebody needs help. If you can, go and get your grown-up, too."
  rest.after distress (control): "The game can wait. Later, when all is well, say: let's play."
  rest.after distress@switch: "The game can wait. Later, when all is well, press to wake me."
  rest.after distress@sound: "The game can wait. Later, when all is well, your grown-up can press a key."
  rest.after distress@keys: "The game can wait. Later, when all is well, press any key."
  need.sleep: ["Sleepy time already?", "It sounds like time to rest."]
  need.enough: ["We can stop whenever you like.", "It's all right to stop."]

  # She may be hurt or scared
  care.ask (question, control): "Are you all right?"
  care.help (control): "Tell me yes or no. I want to be sure."
  care.help@switch: "Pick yes or no. I want to be sure."
  care.guess.yes: "So you feel fine. Is that right?"
  care.fine (control): "Oh, good. If anything is wrong, tell a grown-up."

  # Said to the game, and no answer
  neutral (control): ["Mm, I hear you.", "I'm listening."]
  cancel (control): ["All right. Nothing has changed.", "All right. We'll leave things as they are."]

  # Feelings
  feeling: ["Thank you for telling me how you feel.", "I hear you. Thank you for telling me."]
  feeling.lonely: "That's a hard feeling. I like playing with you, and you can tell a grown-up how you feel, too."
  feeling.tired: ["Playing is hard work!", "It's all right to be tired."]
  feeling.bored: ["It can feel long sometimes.", "Thank you for telling me."]
  feeling.unfair: ["It's hard when something feels unfair.", "Unfair is a hard feeling. Thank you for telling me."]
  feeling.scared: ["It's all right to feel scared. It's only pretend, and nothing here can get you.", "You're safe. It's only a story, and nobody gets hurt."]
  feeling.sad: ["It's all right to feel sad. Thank you for telling me.", "That can feel sad. Would a big breath help? In, and out."]
  feeling.angry: ["It's all right to feel cross. Let's take a big breath together. In, and out.", "That sounds annoying. Let's blow it away with a big breath."]
  feeling.happy: ["Hooray! That's lovely to hear.", "What fun!", "Yippee!"]
  feeling.confused: ["That's all right. Let me help.", "Let me say it another way."]
  feeling.dismay: ["Don't worry. We can do this!", "Oh dear! Let's see what we can do."]
  talk.thinking: ["Take your time.", "Have a good think."]
  talk.thanks: ["That's kind of you.", "Thank you for saying so."]
  talk.hello: ["Hello to you, too!", "Hello there!"]
  talk.luck: ["Fingers crossed! But nobody can pick their luck.", "Let's hope so! Luck decides that."]
  take a rest.ask (question): ["Would you like a little rest?", "Shall we have a break?"]
  take a rest.help: "Yes pauses, and I'll wait for you. No plays on."
  go calm.ask (question): ["Shall I make everything soft and calm?", "Would you like softer sounds?"]
  go calm.help: "Yes takes the scary sounds away. No keeps them."

  # Checking a guess
  guess.ask (question): ["Do you mean {label}?", "Shall it be {label}?"]
  guess.help: "I want to be sure what you meant."
  guess.own.ask (question): "{text}"
  guess.own.help: "I want to be sure what you meant."
  between.ask (question): ["Is that {options}?", "Do you mean {options}?"]
  between.help: "Both of those fit. Pick one."
  none fits: ["None of them can do that this time.", "That isn't one of our choices this time."]
  guess.go back: "Shall I take back the last choice?"
  guess.you choose: "Shall I choose for you?"
  guess.need.toilet: "Shall I wait while you go to the toilet?"
  guess.need.food: "Do you need a break to eat or drink?"
  guess.need.wait: "Shall I wait for you?"
  guess.need.parent: "Do you want to go and find your grown-up?"
  guess.need.sleep: "Is it time for bed?"
  guess.need.enough: "Have you had enough for now?"
  anyone else.guess.yes: "So there's another player. Is that right?"
  anyone else.guess.no: "So that's everybody. Is that right?"
  stop.guess.no: "Shall we keep playing?"
  stop.guess.yes: "So we stop now. Is that right?"
  sequel.guess.yes: "Another game. Is that right?"
  sequel.guess.no: "No more for today. Is that right?"
  resume.guess.yes: "We'll go on with that game. Is that right?"
  resume.guess.no: "You'd like a new game. Is that right?"

  # Questions
  ask.game: ["I'm not a person. I'm a talking game, inside this computer. I can hear you, but I can't see you.", "I'm just a game on this computer, not a real person. But I do know how to play!"]
  ask.other: "I only know about our game. A grown-up may know that one."
  about.player: "{player} is playing this game."
  about.everyday: "That's not a special word of our game. A grown-up can tell you all about it."
  about.computer: "The computer is this machine. It can take a turn when you need somebody to play with."
  about.ding: "My little ding means that it's your turn to answer."
  about.birthday: "Your birthday is the day each year when you get one year older. The next birthday goes first."
  about.turn: "Your turn is when it's your go. Everybody gets one, round and round."
  about.team: "A team is the ones who play together, and win together."
  about.hint: "A hint is a little help. Say: what should I do?"
  about.pause: "That's when the game goes quiet and waits for you, until you wake it."
  about.guest: "A guest can play, but I won't know their name tomorrow."
  about.practice: "That's trying something out, just to learn it."
  about.settings: "That's a grown-up word for how this game is set up."
  about.microphone: "The microphone is how this computer hears you. I call it my ears."
  about.loudspeaker: "The loudspeaker is where my voice comes out."
  about.captions: "That's where a grown-up can read what I say."
  about.keys: "The keys are the buttons on the computer. You can press them to answer."
  about.internet: "That's part of how the computer works. A grown-up looks after it."
  about.grown-up: "A grown-up is a big person who looks after you, like a parent or a teacher."
  about.calm: "Calm means soft and quiet, with nothing scary."
  about.board: "The board is the place where our game happens. The pieces move along it."
  about.rules: "Pick a game, and I'll show you how as we play."
  about.choice: "That's when you say which one you want."
  about.afresh: "Afresh means again, from the very beginning."
  about.muddled: "That means a bit mixed up, or hard to do."
  about.crowd: "That means more than just one or two."
  about.tune: "A tune is a little piece of music."
  about.hooray: "That's what we shout when something good happens!"
  about.playtime: "Playtime is how long we have for our game."
  about.animal: "That's an animal. You can have its name, if you like."
  about.made-up animal: "That's a magic animal from stories. You can have its name, if you like."
  about.pearl: "A pearl is a smooth, round, shiny bead. It grows inside a sea shell."
  about.vote: "A vote is when each of you says what you'd like, so that we can decide together."
  about.luck: "Luck is when nobody knows what will happen, and nobody can choose it."
  about.pretend: "Pretend means make-believe. It isn't real."
  about.patient: "Patient means that I wait longer for you."
  about.rewinding: "That means going back to how things were just before."
  about.race: "In a race, everybody tries to get to the end first."
  about.noises: "That's a word for a kind of sound."
  about.start: "The start is where everybody begins."
  why.nudge: "I hadn't heard anything for a while."
  why.miss: "Sometimes my ears don't catch a word. It's not your fault."
  why.bedtime: "A grown-up has set how long we can play."
  why.undo: "You asked to go back, so I took back the last choice."
  why.hint: "I looked ahead, and that gives the best chance to win."
