# Greedy Gator: its phrases and questions. Moves are told in moves.yaml. The format is in docs/architecture.md.

# The monkeys and then the parrots. No two share a first sound or a rhyme within a team.
names:
  momo: Momo
  ziggy: Ziggy
  banjo: Banjo
  noodle: Noodle
  marmalade: Marmalade
  polly: Polly
  captain: Captain
  feather: Feather
  sunshine: Sunshine
  rainbow: Rainbow

fragments: [monkey, parrot]

phrases:
  title: [Greedy Gator, gator, alligator, crocodile, the gator game, the gator one]
  monkey: [monkey]
  parrot: [parrot, bird]
  momo: ["{momo}"]
  ziggy: ["{ziggy}"]
  banjo: ["{banjo}"]
  noodle: ["{noodle}"]
  marmalade: ["{marmalade}"]
  polly: ["{polly}"]
  captain: ["{captain}"]
  feather: ["{feather}"]
  sunshine: ["{sunshine}"]
  rainbow: ["{rainbow}"]
  level 1: [Snack Time, snack, level one, easy, the easy one, +one]
  level 2: [Meal Time, meal, level two, +two]
  level 3: [Chomp Time, chomp, chomp chomp chomp time, level three, hard, the hard one, +three]
  next level: [next level, the next level, next]
  rename: [new name, a new name, new names, change the names]
  rename one: ["rename {who}", "change {who}'s name", "a new name for {who}"]

  # Aiming
  splash: ["splash {who}", "{who}", "get {who}"]
  splash anyone: [splash, a splash]
  take home: ["take {who} home", "{who} home"]
  big jump: [a big jump, big jump, big, a big one, big one]
  little jump: [a little jump, little jump, little, a little one, little one]
  any jump: [jump, a jump, no splash, no splashing]
  aim at: ["aim at {number}", "plank {number}"]
  # Near and far count from the roller's own start.
  near one: [near one]
  near two: [near two]
  near three: [near three]
  far one: [far one]
  far two: [far two]
  far three: [far three]
  plank of the monkeys:
    ["orange {number}", "the orange {number}", "the monkeys' {number}", "monkeys {number}", "monkey {number}",
     "the {number} by the coconuts"]
  plank of the parrots:
    ["blue {number}", "the blue {number}", "the parrots' {number}", "parrots {number}", "parrot {number}",
     "the {number} by the bananas"]
  half of the monkeys: [orange, the orange end, the orange rope, by the coconuts]
  half of the parrots: [blue, the blue end, the blue rope, by the bananas]
  end of the monkeys: [monkeys, the monkeys, the monkeys' end, +half of the monkeys]
  end of the parrots: [parrots, the parrots, the parrots' end, +half of the parrots]
  get the monkeys: [get the monkey, splash the monkey, chomp the monkey, get the monkeys, the monkey]
  get the parrots: [get the parrot, splash the parrot, chomp the parrot, get the parrots, the parrot, get the bird]
  too many: [+four, +five, +six, +seven, +eight, +nine, +ten]
  safe plank: [the safe plank, safe plank, the middle, the blank one]
  roll anyway: [roll anyway, roll, do it anyway]
  aim.timing: [use the slide, slide, the slide, aim with ticks, aim by timing, timing mode]
  aim.words: [no more slide, no slide, aim by name, aim with words, no more ticks]
  slower ticks: [slower slide, slide slower, slower ticks]
  faster ticks: [faster slide, slide faster, faster ticks]
  missed: [missed, I missed, it missed, miss, nothing, nothing flipped, none]
  two planks: [two planks, two flipped, both, two of them, double]

  # Sharing out the hops
  hop by name: ["{who}", "{who} hops"]
  hop all: ["all to {who}", "all for {who}", "give them all to {who}"]
  hop: ["{who}, {number}", "{who} hops {number}"]
  hop anyone: ["{number}", "hop {number}"]
  hop both: ["{who} and {other}"]
  plan.share: [both, both of them, one each, share, share the hops]
  # Each of these stands for the one mover of whom it is true.
  plan.home: [home, run home, go home]
  plan.leapfrog: [leapfrog, leap frog, leap]
  plan.safe: [safe plank, safe, be safe]
  plan.front: [front, the front one, "front {mover}"]
  plan.back: [back, the back one, "back {mover}"]

  where is: ["where is {who}", "where's {who}"]
  where are the monkeys: [where are the monkeys, where are my monkeys]
  where are the parrots: [where are the parrots, where are my parrots]
  the numbers: [the numbers, in numbers, give me the numbers, tell me the numbers, how many hops]
  score: [what's the score, what is the score]
  which team: [which team am I, who am I, what team am I on]
  rule.win: [how do I win, how do we win, how do you play, what are the rules]
  rule.gator: [what does the gator do, what's a splash, where is the gator]
  rule.safe: [what's the safe plank, where is it safe]
  rule.leap: [what's leapfrog, what is leapfrog, what's a leap]
  rule.numbers: [what are the numbers, what's orange and blue]

asked like:
  split: [winning]
  risk: [risk.wins]
  report: [first plank, second plank, tie, end]
  yes or no: [try slide, end slide]

picks:
  aim: [aim.splash]
  split: [split.splash, split.least]
  risk.no: [cancel, one, two, three, big jump, little jump]
  level.level 1: [easier]
  level.level 3: [harder]
  level.help: [ask.what]
  sequel.next level: [harder]
  care.yes: [plan.home, plan.leapfrog, plan.safe, big jump, little jump]

topics:
  momo: ["{momo}"]
  ziggy: ["{ziggy}"]
  banjo: ["{banjo}"]
  noodle: ["{noodle}"]
  marmalade: ["{marmalade}"]
  polly: ["{polly}"]
  captain: ["{captain}"]
  feather: ["{feather}"]
  sunshine: ["{sunshine}"]
  rainbow: ["{rainbow}"]
  monkeys: [monkey, monkeys, monkeys']
  parrots: [parrot, parrots, parrots', bird]
  gator: [gator, alligator, crocodile, greedy gator, greedy, chomp, snap, bites]
  plank: [plank, planks]
  bridge: [bridge, across, river, jungle]
  flip: [flip, flips, flipped, flipping, roll, rolls, rolling, aim, pops, double]
  splash: [splash, splashes, splashed, splosh, splish, soggy]
  safe: [safe, safe plank, middle, halfway]
  leap: [leap, leapfrog, leapfrogs, boing]
  jump: [jump, jumps, big jump, little jump]
  hop: [hop, hops]
  home: [home, run home, bank, far bank]
  ends: [orange, blue, rope, ropes, orange end, blue end, ends]
  wobble: [wobble, wobbles, wobbled, straight]
  miss: [miss, missed, missing, lily, pad, lily pad, bubbles]
  fruit: [fruit, banana, bananas, coconut, coconuts, delivered, feast]
  level: [level, levels, snack, snack time, meal time, chomp time]
  slide: [slide, slides, bell, note, notes]
  tie: [tie]
  danger: [danger]
  strength: [gently, cleverly]

lines:
  speaker.gator: Gator
  speaker.monkeys: Monkeys
  speaker.parrots: Parrots

  called.momo: "{momo}"
  called.ziggy: "{ziggy}"
  called.banjo: "{banjo}"
  called.noodle: "{noodle}"
  called.marmalade: "{marmalade}"
  called.polly: "{polly}"
  called.captain: "{captain}"
  called.feather: "{feather}"
  called.sunshine: "{sunshine}"
  called.rainbow: "{rainbow}"
  side.monkeys: monkeys
  side.parrots: parrots
  mover.monkeys: monkey
  mover.parrots: parrot
  # What each team finds at the far end.
  fruit.monkeys: banana
  fruit.parrots: coconut
  fruits.monkeys: bananas
  fruits.parrots: coconuts
  hops: "{count} hops"
  hops@1: one hop
  end.monkeys: orange
  end.parrots: blue
  spot.start: the start
  spot.across: home
  spot.across@table: the far bank
  spot.safe: the safe plank
  spot.plank: "{end} {number}"

  # Setting out
  level.ask (question): ["Snack Time is the easiest. Shall we play {options}?", "Which level, from easy to hard: {options}?"]
  level.ask@switch: ["Which level? The first is the easiest.", "Pick a level. The easiest comes first."]
  level.help: "In Snack Time, everybody hops together. In the others, you choose who hops."
  intro: "In Greedy Gator, monkeys and parrots race over a bridge, and a gator tries to splash them."
  differs.level: "That game is {saved}, and today's level is {wanted}."
  differs.strength: "The computer is {saved} in that game, and {wanted} in a new one."
  welcome: ["Get {count} home to win {level}!", "It's {level}! Get {count} home to win."]
  sides: ["{First}, you have the monkeys. {Second}, you have the parrots.", "The monkeys go with {first}, and the parrots with {second}."]
  sides.yours: ["You have the {side}.", "The {side} are yours."]
  lay out (instruction): "Put {count} monkeys at the orange rope, by the coconuts. Put {count} parrots at the blue rope, by the bananas."
  strength.gentle: "The computer will play gently."
  strength.clever: "The computer will play cleverly."
  strength.strong: "The computer will play its very best."

  # Aiming
  aim.ask (question): "{Offer}?"
  aim.ask@switch: "{Which}?"
  aim.help: "A splash sends somebody back to the start. Then you hop. A big jump is three hops, and a little jump is one or two."
  aim.of 2: "{first}, or {second}"
  aim.of 3: "{first}, {second}, or {third}"
  aim.first: "roll the gator! {Offer}"
  aim.which: what shall we do
  addressed: "{player}, {text}"
  addressed.team: "{player}, for the {side}: {text}"
  aim.wins.splash: "Splashing {rival} could win!"
  aim.wins.home: "Taking {own} home could win!"
  aim.wins.jump: "{Label} could win!"
  aim.any wins: "You could win with any of them!"
  aim.all win: "You could win either way!"
  aim.shared: "Splashing {who} tips {own} in too."
  aim.own: "{Label} would splash {own}."
  target.wins: ["{Who} could win next!", "{Who} could win!"]
  target.team: "The {side} could win next!"
  target.late: ["{Who} is nearly home.", "{Who} is almost home."]
  target.past: ["{Who} is past halfway.", "{Who} is over halfway."]
  # For "what happens if".
  note.splash: "{who} starts again, and you get {hops}"
  note.own: "{note}, but {who} falls in"
  note.jump: "{hops}"
  note.wins: "{note}: could win"
  risk.ask (question): ["Your {mover} {who} would fall in! Are you sure?", "That splashes {who}, your own {mover}! Do it anyway?"]
  risk.wins.ask (question): "{Who} would fall in, but you could win! Do it?"
  risk.wins.help: "Yes flips the plank under {who}, and its hops can win. No lets you choose again."
  risk.help: "Yes flips the plank under {who}. No lets you choose again."
  refused.half: ["Say its number too, like this: {end} two.", "There are three {end} planks. You can say: {end} three."]
  refused.level: "There are just three levels."
  refused.no-aim: ["First tell the gator where to go.", "The gator is waiting for you to choose."]
  refused.number: ["The planks only go up to three.", "There's no plank with such a big number."]
  refused.safe-plank: ["The middle plank is safe. It never flips.", "Not even the gator can flip the safe plank."]
  refused.no-target: ["No {rival} can be splashed just now.", "There's no {rival} to splash just now."]
  refused.no-home: ["Nobody can get home with this roll.", "Home is too far for this roll."]
  refused.far: ["{Who} is too far from home for that.", "{Who} can't get home with this roll."]
  refused.jump: "That jump would splash {who}. For that, say: splash {who}."
  refused.own: ["The {side} are your own team!", "But the {side} are on your side!"]
  refused.own.one: ["{Who} is on your own team!", "{Who} is one of your own {side}!"]
  refused.at.start: ["{Who} is still at the start, where the gator can't reach.", "{Who} isn't on the bridge yet."]
  refused.at.safe: ["{Who} is on the safe plank, which never flips.", "The gator can't get {who} on the safe plank."]
  refused.at.home: ["{Who} is already home.", "{Who} is home for good."]
  refused.at.away: ["{Who} only plays in Chomp Time.", "{Who} is waiting for Chomp Time."]

  # The slide
  lesson.gator.slide offer: "The gator can slide. Stop him at a bell!"
  try slide.ask (question): "Want to try, {player}?"
  try slide.help: "The gator slides along, and you stop him at the bell. If it's too tricky, I roll him for you."
  end slide.ask (question): "The slide is tricky, {player}. Shall we play without it?"
  end slide.help: "Yes, and I roll the gator for you. No keeps the slide."
  lesson.gator.slide (control): "Listen to the notes. When the bell rings, clap or say: now!"
  lesson.gator.slide@sound: "Listen to the notes. When the bell rings, make a sound!"
  lesson.gator.slide@switch: "Listen to the notes. When the bell rings, press!"
  lesson.gator.slide@keys: "Listen to the notes. When the bell rings, press a key!"
  slide.ready (control): ["Stop him at the bell!", "Here he comes!"]
  slide.early (control): ["A bit early.", "That was before the bell."]
  slide.late (control): ["A bit late.", "That was after the bell."]
  slide.none (control): ["He slid past.", "He slid all the way."]
  slide.again (control): ["Try again!", "Once more!"]
  slide.rolled (control): ["I'll roll him for you.", "Let me roll him."]
  slide.hit: ["Right on the bell!", "Good stop!", "Perfect timing!"]
  set.aim.words (control): "No more slide. From now on, I roll the gator."
  set.aim.timing (control): "First choose. Then stop the gator as he slides."
  set.aim.timing@table: "At the real board, you roll the gator yourself."
  set.slower ticks (control): ["He'll slide more slowly.", "A slower slide it is."]
  set.faster ticks (control): ["He'll slide faster.", "A faster slide it is."]
  rolled already: ["A roll can't be taken back, {player}. Here it is again.", "{player}, your gator rolls just as before."]

  # Sharing out the hops
  split.ask (question): "{Who}: {options}?"
  split.ask@switch: "Who hops?"
  split.who: who hops
  split.first: who hops first
  split.next: who hops next
  split.last: last hop
  split.help: "Say a name, and that one hops. You can also say: both. Or: all to {first}."
  split.help@switch: "Pick who hops. There are more ways under other moves."
  stake.one: "{Who} {stake}."
  stake.either: "Either one {stake}."
  stake.home: can get home
  stake.safe: can be safe
  stake.safe@1: can reach the safe plank
  stake.leap: can leapfrog
  stake.danger: is safe already
  stake.danger@1: would leave the safe plank
  stake.ahead: "{First} is in front."
  split.table: "{Places}."
  split.placed: "{who} {spot}"
  winning.ask (question): ["You can win! Say: {options}!", "Hop home, and you win! Say: {options}!"]
  winning.ask@switch: ["You can win!", "Hop home, and you win!"]
  winning.help: "You have enough hops to get home and win."
  chosen: ["I choose: {label}.", "I'll pick: {label}."]
  guess.ask (question): ["Do you mean: {label}?", "Was that: {label}?"]
  chosen.hops: ["I'll share them out.", "Let me choose."]
  chosen.hops@1: ["I'll pick.", "Let me choose."]
  refused.too-far: ["That's too far. You have just {hops}.", "If only! You have {hops}."]
  refused.which: ["Tell me who, by name.", "Which {mover}? Say a name."]
  refused.one-hop: ["There's only one hop, so pick one.", "One hop is too few to share."]
  refused.rival: ["{Who} is on the other team.", "{Who} isn't one of your {side}."]
  refused.nobody: ["Nobody can do that this time.", "None of your {side} can do that just now."]

  # At a real table
  report.ask (question): ["Roll the gator for {player}. What flipped?", "The next roll is for {player}. Which plank flipped?"]
  report.help: "Say the rope's colour and the number, such as: orange two, or blue three. Or say: missed, or two planks."
  end.ask (question): ["Which end: {options}?", "Was it {options}?"]
  end.ask@switch: ["Which end?", "At which end?"]
  end.help: "The orange rope is by the coconuts, and the blue rope is by the bananas."
  first plank.ask (question): ["Tell me one of the two planks.", "Which is the first plank?"]
  first plank.help: "Name a plank by its rope, such as: orange two. The orange rope is by the coconuts."
  second plank.ask (question): ["And the other one?", "And which is the other plank?"]
  second plank.help: "Name a plank by its rope, such as: orange two. The orange rope is by the coconuts."
  tie.ask (question): ["They have the same number, so you pick. Which counts: {options}?", "A tie! Which one shall count: {options}?"]
  tie.help: "Only those on the plank that you pick will splash."
  refused.same-plank: ["That plank can't be the one here.", "I need a different plank."]
  form.mover: "{Who} the {mover}"
  form.roller: "{Player}, for the {side}"
  form.hops: "The {count} hops that were left"
  form.hops@1: The hop that was left
  form.hops.pending: are still to be played
  form.hops.pending@1: is still to be played
  form.hops.played: have been played
  form.hops.played@1: has been played
  correction.shared-plank (notice, control): "Two monkeys can't stand on the same plank, and nor can two parrots. Move one of them. A monkey and a parrot may share."
  correction.both-won (notice, control): "Both teams would have won. Only one team can have enough of its pieces on the far bank."
  correction.off-the-board (notice, control): "That piece would be past the far bank. Put it at its start, on a plank, or on the far bank."

  # The bridge by ear
  lead.level: "Nobody is ahead."
  lead.you: ["You're ahead!", "You're winning!"]
  lead.side: ["The {side} are ahead.", "The {side} lead."]
  lead.player: ["{Player}'s {side} are ahead.", "{Player}'s {side} lead."]
  where.fronts: "{Home} are home, {first} is {here}, and {second} is {there}."
  where.fronts@0: "{First} is {here}, and {second} is {there}."
  where.fronts@1: "{Home} is home, {first} is {here}, and {second} is {there}."
  where.gator: "The gator is under the bridge."
  where.start: at the start
  where.early: just setting out
  where.near: nearly halfway
  where.safe: safe in the middle
  where.past: past halfway
  where.late: nearly home
  where.home: home
  where.mover: "{Who} the {mover} is {stage}."
  where.mover.safe: "{Who} the {mover} is on the safe plank, with {hops} to go."
  where.mover.danger: "{Who} the {mover} is {stage}, but in danger on {plank}. That's {hops} from home."
  far.mover: "{Who} has {hops} to go."
  far.team: "{Who} has {hops} to go, and the {side} need {count} more home."
  team (instruction): "{Side}: {spots}."
  team.one: "{who} are {spot}"
  team.one@1: "{who} is {spot}"
  list.clauses: "{first}, and {last}"
  team.home: home
  team.home@table: on the far bank
  team.start: at the start
  team.plank: "on {plank}"
  map: ["Listen, from the monkeys' end to the parrots' end.", "Here's the bridge, from the monkeys' end."]
  score: ["{First}: {firsts}. {Second}: {seconds}.", "That's {firsts} for {first}, and {seconds} for {second}."]

  undone.flip: "I took back {whose} roll."
  undone.hop: "I took back {whose} hop."
  returned: "{Who} is back {spot}."
  put back (instruction): "Move {who} the {mover} from {start} back to {end}."

  # At a glance
  if.aim: "{Label}: {note}."
  if.own: "{Who} can hop after you roll."
  if.hop: "{Who} would land on {plank}, {hops} from home."
  if.hop.safe: "{Who} would land on the safe plank."
  if.hop.home: "{Who} would get home."
  far.safe: "The safe plank is {hops} ahead of {who}."
  far.safe.on: "{Who} is on the safe plank."
  far.safe.past: "The safe plank is {hops} behind {who}."
  far.bridge: "The bridge is one hop ahead of {who}."
  far.bridge.on: "{Who} is on the bridge, with {hops} to go."
  apart: "{Who} is {count} hops from {other}."
  apart@0: "{Who} is right beside {other}."
  apart@1: "{Who} is one hop from {other}."
  near.gator: "He can reach {who}."
  near.no gator: "You're out of his reach."
  near.placed: "{Who} is {spot}."
  near.nobody: "Nobody else is near."

  # Hints, and why
  hint (hint): "I'd say: {label}. {Reason}"
  hint.table (hint): "I'd aim at {label}. {Reason}"
  reason.win: "That could win the game!"
  reason.splash: "Then {who} must start again."
  reason.home: "Then {who} is home for good."
  reason.despite: "{Own} falls in, but it's worth it."
  reason.spared: "Then {own} won't fall in."
  reason.dash: "That gets your team moving."
  reason.safe: "The gator can't splash {who} on the safe plank."
  reason.leapfrog: "Jumping over a friend goes further."
  reason.front: "Then {who} is nearer home."
  reason.back: "Then {who} catches up."
  why.missed: "The gator doesn't always hit a plank. It's just luck."
  why.wobbled: "The gator doesn't always roll straight, and he flipped the next plank."
  why.stopped: "The gator flips the plank where you stop him."
  why.splashed: "The gator flipped the plank under {who}. Anyone who falls in starts again."
  why.plain: "The gator flipped a plank, and its number says how many hops."
  why.home: "Home is all the way over the bridge, where the gator can't reach."
  why.about.splash: "Each team rolls the gator at the other. Anyone on the plank that he flips falls in."
  why.risk: "The gator splashes anyone on that plank, even your own team."
  why.won: "The {side} got enough of their team home first."
  why.lost: "The {side} got enough of their team home first."

  # Rules, and words that she may ask about
  rule.win: "Send the gator to flip a plank, and then you hop. Get two of your team over the bridge to win, or three in Chomp Time."
  rule.gator: "The gator lives under the bridge, and flips a plank. Anyone on it falls in with a splash, and swims back to the start. Nobody gets eaten!"
  rule.safe: "The plank in the middle never flips. Nobody can be splashed there."
  rule.leap: "Friends can't share a plank. If you land on one, you leap ahead to the next free plank."
  rule.numbers: "From the monkeys' start, the planks go orange one, two, three, safe, then blue three, two, one. A plank's number is how many hops it gives."
  about.momo: "{momo} is one of the monkeys."
  about.ziggy: "{ziggy} is one of the monkeys."
  about.banjo: "{banjo} is one of the monkeys."
  about.noodle: "{noodle} is a monkey who plays in Chomp Time."
  about.marmalade: "{marmalade} is a monkey who plays in Chomp Time."
  about.polly: "{polly} is one of the parrots."
  about.captain: "{captain} is one of the parrots."
  about.feather: "{feather} is one of the parrots."
  about.sunshine: "{sunshine} is a parrot who plays in Chomp Time."
  about.rainbow: "{rainbow} is a parrot who plays in Chomp Time."
  about.monkeys: "The monkeys are {momo}, {ziggy} and {banjo}, with two more in Chomp Time. They want the bananas over the bridge."
  about.parrots: "The parrots are {polly}, {captain} and {feather}, with two more in Chomp Time. They want the coconuts over the bridge."
  about.gator: "The gator is a greedy alligator under the bridge. He flips planks to make a splash. Nobody gets eaten!"
  about.plank: "A plank is a flat piece of wood. Our bridge has seven in a row, and the middle one is safe."
  about.bridge: "The bridge goes over a river in the jungle. You're home when you reach the other side."
  about.flip: "The gator rolls at a plank to flip it over. Then your team hops its number."
  about.splash: "Anyone on a flipped plank falls in the river, and swims back to the start. Then you get some hops."
  about.safe: "The safe plank is halfway, in the middle. It never flips, so nobody can be splashed there."
  about.leap: "Leapfrog is jumping over a friend, to the next free plank. You go further for the same hop!"
  about.jump: "A jump flips an empty plank, so that your team can hop. A big one gives three hops, and a little one gives one or two."
  about.hop: "A hop is one step, to the next plank."
  about.home: "Home is the far bank, on the other side of the river. Nobody can be splashed there."
  about.ends: "The monkeys' end of the bridge has an orange rope, and the parrots' end has a blue one. Each end has three planks."
  about.wobble: "Sometimes the gator doesn't roll straight, and flips the plank next door."
  about.miss: "A miss is when no plank flips. The gator gets only bubbles, or a flat leaf called a lily pad."
  about.fruit: "The monkeys want the bananas at one end of the bridge. The parrots want the coconuts at the other."
  about.level: "Snack Time is the easiest game. In Meal Time you choose who hops, and in Chomp Time you have five."
  about.slide: "The gator slides along, and if you stop him at the bell, he can't wobble. You can say: use the slide, or: no more slide."
  about.tie: "A tie is when two are just the same."
  about.danger: "In danger means on a plank that the gator can flip."
  about.strength: "That's how hard the computer tries."

  # Learning by playing, one idea at a time
  lesson.gator.bridge: "Get {count} {team} over the bridge to win!"
  team.any: of your team
  lesson.gator.splash: "A splash sends {rivals} back. Then you hop!"
  lesson.gator.start again: "{Who} must start again."
  lesson.gator.wobble: "Careful, a wobbly gator could splash {who}."
  lesson.gator.safe: "Nobody gets splashed on the safe plank."
  lesson.gator.leap: "Leapfrog means jumping over a friend."
  lesson.gator.share: "You can also say: both."
  lesson.gator.share@switch: "To share the hops, look in other moves."
  lesson.gator.all: "You can also say: all to {who}."
  lesson.gator.all@switch: "Other moves can give one all the hops."
  lesson.gator.rename: "To name your own {side}, say: new name."
  lesson.gator.rename@switch: "You can name your {side}, in the settings."
  lesson.gator.table leap: "Friends never share a plank, so the leap goes to the next free one."
  lesson.gator.lay flat: "After each flip, lay the planks flat again."
  lesson.gator.map: "Each tap is a plank. You'll hear who stands on it."

  # Captions, and "what was that?"
  sound.jungle: jungle sounds
  sound.gator: the gator's tummy rumbles
  sound.gator-theme: jungle music
  sound.gator-song: the jungle song
  sound.bed-bank: the river bank
  sound.bed-bridge: the creaky bridge
  sound.bed-fruit: the fruit trees
  sound.roll: the gator rolls
  sound.chomp: chomp
  sound.chomp-calm: a plank pops up
  sound.splash: a splash
  sound.miss: "bubbles: a miss"
  sound.momo: "{momo} hoots"
  sound.ziggy: "{ziggy} giggles"
  sound.banjo: "{banjo} whoops"
  sound.noodle: "{noodle} hums"
  sound.marmalade: "{marmalade} chatters"
  sound.polly: "{polly} whistles"
  sound.captain: "{captain} squawks"
  sound.feather: "{feather} cheeps"
  sound.sunshine: "{sunshine} sings"
  sound.rainbow: "{rainbow} coos"
  sound.leap: "boing: a leap"
  sound.safe: "a chime: the safe plank"
  sound.fruit: somebody is home
  sound.step: a plank
  sound.tick: a note
  sound.tick-target: "the bell: now!"
  meaning.jungle: "That's the jungle by the river."
  meaning.gator: "That's the gator's hungry tummy. He never eats anybody!"
  meaning.roll: "That's the gator rolling at the bridge."
  meaning.chomp: "That's the gator flipping a plank."
  meaning.chomp-calm: "That's the gator flipping a plank."
  meaning.splash: "That's somebody falling in the river, and swimming back to the start."
  meaning.miss: "That's the gator missing the bridge."
  meaning.momo: "That's {momo} the monkey."
  meaning.ziggy: "That's {ziggy} the monkey."
  meaning.banjo: "That's {banjo} the monkey."
  meaning.noodle: "That's {noodle} the monkey."
  meaning.marmalade: "That's {marmalade} the monkey."
  meaning.polly: "That's {polly} the parrot."
  meaning.captain: "That's {captain} the parrot."
  meaning.feather: "That's {feather} the parrot."
  meaning.sunshine: "That's {sunshine} the parrot."
  meaning.rainbow: "That's {rainbow} the parrot."
  meaning.leap: "That's a leap over a friend."
  meaning.safe: "That's the safe plank in the middle. It never flips."
  meaning.fruit: "That's somebody getting home, to the fruit."
