# Greedy Gator: its phrases, questions and plain lines. The format is in docs/architecture.md.

fragments: [monkey, parrot, rank.front, rank.second, rank.middle, rank.third, rank.fourth, rank.back, rank.across]

phrases:
  title: [Greedy Gator, gator, alligator, crocodile, the gator game, the gator one]
  monkey: [monkey]
  parrot: [parrot, bird]
  level 1: [Snack Time, snack, level one, easy, the easy one, +one]
  level 2: [Meal Time, meal, level two, +two]
  level 3: [Chomp Time, chomp, chomp chomp chomp time, level three, hard, the hard one, +three]
  next level: [next level, the next level, next]
  harder: [make it harder, play harder, too easy]
  easier: [make it easier, play easier, too hard]

  # Aiming
  aim at: ["aim at {number}", "plank {number}"]
  plank of the monkeys:
    ["sandy {number}", "the monkeys' {number}", "monkeys {number}", "monkey {number}", "sandy plank {number}",
     "sandy number {number}"]
  plank of the parrots:
    ["leafy {number}", "the parrots' {number}", "parrots {number}", "parrot {number}", "leafy plank {number}",
     "leafy number {number}"]
  half of the monkeys: [sandy, the sandy one, the sandy end, sandy plank]
  half of the parrots: [leafy, the leafy one, the leafy end, leafy plank]
  end of the monkeys: [monkeys, the monkeys, the monkeys' end, +half of the monkeys]
  end of the parrots: [parrots, the parrots, the parrots' end, +half of the parrots]
  get the monkeys: [get the monkey, splash the monkey, chomp the monkey, the monkey one, get the monkeys, the monkey]
  get the parrots: [get the parrot, splash the parrot, chomp the parrot, get the parrots, the parrot, the parrot one, get the bird]
  too many: [+four, +five, +six, +seven, +eight, +nine, +ten]
  safe plank: [the safe plank, safe plank, the middle, the blank one]
  roll anyway: [roll anyway, roll, do it anyway]
  ready: [ready, go, I'm ready, roll, +yes]
  aim.timing: [aim with ticks, aim by timing, use the ticks, timing mode]
  aim.words: [aim with words, no more ticks]
  slower ticks: [slower ticks, ticks slower]
  faster ticks: [faster ticks, ticks faster]
  missed: [missed, I missed, it missed, miss, nothing, nothing flipped, none]
  two planks: [two planks, two flipped, both, two of them, double]

  # Splitting a number
  plan.home: [run home, go home, home, "{mover} runs home", "front {mover} runs home"]
  plan.leapfrog: [leapfrog, leap frog, leap, jump, everybody leapfrogs]
  plan.safe: [safe plank, safe, be safe, the middle]
  plan.front: ["front {mover}", "front {mover} runs", front, the front one]
  plan.back: ["back {mover}", "back {mover} runs", back, the back one]
  plan.share: [share the hops, share, everybody hops, everybody]
  rank.front: [front]
  rank.second: [second]
  rank.middle: [middle]
  rank.third: [third]
  rank.fourth: [fourth]
  rank.back: [back, last]
  rank.across: [home]
  hop: ["{rank} {mover}, {number}", "{rank} {mover} hops {number}"]
  hop all: ["{rank} {mover}"]
  hop anyone: ["{number}", "hop {number}"]

  where are the monkeys: [where are the monkeys, where are my monkeys]
  where are the parrots: [where are the parrots, where are my parrots]
  the numbers: [the numbers, in numbers, give me the numbers, tell me the numbers, how many hops]
  score: [what's the score, what is the score]
  which team: [which team am I, who am I, what team am I on]
  rule.win: [how do I win, how do we win, how do you play, what are the rules]
  rule.gator: [what does the gator do, what's a splash, where is the gator]
  rule.safe: [what's the safe plank, where is it safe]
  rule.leap: [what's leapfrog, what is leapfrog, what's a leap]
  rule.numbers: [what are the numbers, what's sandy and leafy]

asked like:
  split: [winning]
  report: [first plank, second plank, tie, end]

picks:
  aim: [aim.splash]
  split: [split.splash, split.least]
  risk.no: [cancel, one, two, three]
  timing.ready: [spin]
  level.level 1: [easier]
  level.level 3: [harder]
  level.help: [ask.what]
  sequel.next level: [harder]
  care.yes: [plan.home, plan.leapfrog, plan.safe]

topics:
  monkeys: [monkey, monkeys, monkeys']
  parrots: [parrot, parrots, parrots', bird]
  gator: [gator, alligator, crocodile, greedy gator, greedy, chomp, snap, bites]
  plank: [plank, planks]
  bridge: [bridge, across, river, jungle]
  flip: [flip, flips, flipped, flipping, roll, rolls, rolling, aim, pops, double]
  splash: [splash, splashes, splashed, splosh, splish, soggy]
  safe: [safe, safe plank, middle, hides]
  leap: [leap, leapfrog, leapfrogs, boing, jump, jumps]
  hop: [hop, hops, scamper]
  run home: [run home, home, bank, far bank]
  plan: [plan, plans, share, share the hops]
  mover: [mover, movers, leader, front, back]
  ends: [sandy, leafy, sandy end, leafy end, ends]
  risk: [risk, risks, risky, safest]
  free hop: [free hop, free hops]
  wobble: [wobble, wobbles, straight]
  miss: [miss, missed, missing, lily, pad, lily pad, bubbles]
  fruit: [fruit, banana, coconut, delivered, feast]
  level: [level, levels, snack, snack time, meal time, chomp time]
  tick: [tick, ticks, thud]
  neck and neck: [neck, neck and neck, tie]
  danger: [danger]
  strength: [gently, cleverly]

lines:
  speaker.gator: Gator
  speaker.monkeys: Monkeys
  speaker.parrots: Parrots

  # Her own words
  far.team: "The front {mover} has {hops} to go, and the {side} need {count} more across."
  standing: "The {side} are yours, {player}."
  about.monkeys: "The monkeys are one team. They carry bananas over the bridge."
  about.parrots: "The parrots are one team. They carry coconuts over the bridge."
  about.gator: "The gator is a greedy alligator under the bridge. He flips planks to make a splash. Nobody gets eaten!"
  about.plank: "A plank is a flat piece of wood. Our bridge has seven in a row: sandy one, two, three, safe, then leafy three, two, one."
  about.bridge: "The bridge goes over a river in the jungle. You get across when you reach the other side."
  about.flip: "You pick a plank, and the gator rolls at it to flip it over. Then your team hops its number."
  about.splash: "Anyone on a flipped plank falls in the river, gets wet, and swims back to the start."
  about.safe: "The safe plank is in the middle. It never flips, so nobody can be splashed there."
  about.leap: "Leapfrog is jumping over a teammate, to the next free plank. It costs nothing!"
  about.hop: "A hop is one little jump, to the next plank."
  about.run home: "Home is the far bank, the land on the other side of the river. Run home takes one of your team all the way there."
  about.plan: "A plan is a way to use your hops. You can give them all to one of your team, or share them."
  about.mover: "A mover is a monkey or a parrot. The front one is the leader, and the back one is last."
  about.ends: "The monkeys' end of the bridge has sand on its three planks. The parrots' end has leaves on its three. So they're called sandy and leafy."
  about.risk: "Risky means that the gator could splash one of your team there. The safest plan has the least to lose."
  about.free hop: "When you land on a friend, you leap on to the next free plank. That hop is free!"
  about.wobble: "Sometimes the gator doesn't roll straight, and flips the plank next door."
  about.miss: "A miss is when no plank flips. The gator gets only bubbles, or a flat leaf called a lily pad."
  about.fruit: "The monkeys carry bananas and the parrots carry coconuts, for a big meal on the other side."
  about.level: "Snack Time is the easiest game. In Meal Time you choose who hops, and in Chomp Time you have five."
  about.tick: "The ticks are little taps, one for each plank. The thud is the safe one."
  about.neck and neck: "That means nobody is ahead. They're the same!"
  about.danger: "In danger means on a plank that the gator can flip."
  about.strength: "That's how hard the computer tries."
  why.missed: "The gator doesn't always hit a plank. It's just luck."
  why.flipped: "That's the plank that the gator hit."
  why.flipped.wobble: "The gator doesn't always roll straight. It's just luck."
  why.flipped.two: "When two planks flip, the smaller number counts."
  why.splashed: "Anyone on a flipped plank falls in, and starts again."
  why.dodged: "Your last hops took that {mover} off the plank, just before it flipped."
  why.prey: "If that plank flips, the {rival} goes back to the start."
  why.leapt: "Teammates can't share a plank, so one leaps ahead."
  why.delivered: "That one has hopped all the way over the bridge."
  why.risk: "The gator splashes anyone on that plank, even your own team."
  why.won: "The {side} got enough of their team across first."
  why.lost: "The {side} got enough of their team across first."

  side.monkeys: monkeys
  side.parrots: parrots
  mover.monkeys: monkey
  mover.parrots: parrot
  fruit.monkeys: banana
  fruit.parrots: coconut
  hops: "{count} hops"
  hops@1: one hop
  free hops: "{count} free hops"
  free hops@1: a free hop
  end.monkeys: sandy
  end.parrots: leafy
  spot.start: the start
  spot.across: home
  spot.across@table: the far bank
  spot.safe: the safe plank
  spot.safe.short: safe
  spot.plank: "{end} {number}"
  who: "{side}"
  who@1: "a {mover}"
  who.yours: "your {side}"
  who.yours@1: "your {mover}"
  who.arrived: "{count} {side} are"
  who.arrived@1: "a {mover} is"
  form.mover: "{Mover} {number}"

  # Setting out
  level.ask (question): ["Snack Time is the easiest. Shall we play {options}?", "Which level, from easy to hard: {options}?"]
  level.ask@switch: ["Which level? The first is the easiest.", "Pick a level. The easiest comes first."]
  level.help: "In Snack Time, everybody hops together. In the others, you choose who hops."
  intro: "In Greedy Gator, monkeys and parrots race over a bridge, and a gator tries to splash them."
  differs.level: "That game is {saved}, and today's level is {wanted}."
  differs.strength: "The computer is {saved} in that game, and {wanted} in a new one."
  welcome:
    - "It's {level}! Get {count} across the bridge to win."
    - "It's {level} in the jungle! The first to get {count} across wins."
  welcome@brief: "{level}! {Count} across wins."
  welcome@familiar: ["It's {level}, so {count} across wins.", "Get {count} across to win {level}."]
  goal.win: to win
  goal.picnic: to win a picnic
  sides: "Monkeys go with {first}, parrots with {second}."
  sides.ends:
    - "The monkeys start at the sandy end, with {first}. The parrots start at the leafy end, with {second}."
    - "From the sandy end come the monkeys, with {first}! From the leafy end come the parrots, with {second}!"
  sides.ends@brief: "Monkeys go with {first}, parrots with {second}."
  lay out (instruction): "Put {count} monkeys at one end of the bridge. We'll call that the sandy end. Put {count} parrots at the other, the leafy end."
  strength.gentle: "The computer will play gently."
  strength.clever: "The computer will play cleverly."
  strength.strong: "The computer will play its very best."

  # Aiming
  roller.team: "{player}, for the {side}"
  prey: ["Flip {plank} to splash a {rival}!", "You could splash a {rival} on {plank}!"]
  prey@brief: ["{Rival} on {plank}!", "A {rival}'s on {plank}!"]
  prey@familiar: ["{Rival} on {plank}!", "A {rival}'s on {plank}!"]
  prey.shared: ["On {plank}, both teams would splash.", "Your {mover} shares {plank} with a {rival}."]
  prey.shared@familiar: []
  prey.by name: ["To splash a {rival}, say {plank}.", "Say {plank} to splash a {rival}."]
  prey.by name@switch: ["A {rival} is on {plank}, under other moves.", "To splash a {rival}, find {plank} under other moves."]
  prey.urgent:
    ["The {rival} on {plank} could win!", "Stop the {rival} on {plank}!", "Quick, a {rival}'s on {plank}!",
     "Watch that {rival} on {plank}!", "The {rival} on {plank} is nearly home!", "Can you catch the {rival} on {plank}?"]
  prey.help: "Flip {plank} to splash a {rival}."
  prey.none: "A big number goes further."
  aim.ask (question): ["{Player}, plank {options}?", "{Player}, flip {options}?"]
  aim.ask@switch: ["{Player}, which plank?", "{Player}, where will you aim?"]
  aim.ask@brief: ["{Player}, {options}?", "{Player}, which number?"]
  aim.ask@familiar: ["{Player}, {options}?", "{Player}, which number?", "{Player}, which plank?"]
  aim.help: "Pick a plank for the gator to flip. Anyone on it starts again, and you hop its number. You can add sandy or leafy. {prey}"
  risk.ask (question): ["Your own {mover} is on {plank}! Flip it anyway?", "That would splash your {mover} on {plank}. Are you sure?"]
  risk.help: "No lets you pick another plank."
  spared: ["Then {number} will go to {plank}, away from your team.", "We'll aim {number} at {plank} instead."]
  spared.neither: ["You have a {mover} on each {number}. Try another number.", "Your team is on sandy {number} and leafy {number}."]
  beware: ["Your {mover} is next door!", "Hold tight, little {mover}!"]
  beware@familiar: []
  beware.timing: ["Mind your own {side}!", "Your {side} could splash too!"]
  timing.ask (question): ["{Player}, say ready for the ticks.", "{Player}, ready for the ticks?"]
  timing.ask@switch: ["{Player}, time for the ticks.", "{Player}, the ticks are waiting."]
  timing.help: "The ticks go one, two, three, safe, three, two, one. Make any sound on the tick that you want. Or just say a number."
  timing.over: ["Let's aim with a number this time.", "We'll use a number for this roll."]
  set.aim.words (control): "We'll aim with words."
  set.aim.timing (control): "We'll aim with the ticks."
  setting.aim: Aim by
  setting.tick: Time between ticks
  set.slower ticks (control): ["The ticks will be slower.", "Slower ticks it is."]
  set.faster ticks (control): ["The ticks will be faster.", "Faster ticks it is."]
  tick: "tick: {plank}"
  tick.safe: "thud: the safe plank"
  rolled already: ["A roll can't be taken back, {player}. Here it is again.", "{player}, your gator rolls just as before."]
  refused.half: ["Say its number too, like this: {end} two.", "There are three {end} planks. You can say: {end} three."]
  refused.level: "There are just three levels."
  refused.no-aim: ["First tell the gator where to go.", "The gator needs a number first."]
  refused.number: ["The planks only go up to three.", "There's no plank with such a big number."]
  refused.safe-plank: ["The middle plank is safe. It never flips.", "Not even the gator can flip the safe plank."]
  refused.no-target: ["No {rival} can be splashed just now. Pick a number.", "There's no {rival} to splash yet. Pick a number."]
  refused.own: ["The {side} are your own team!", "But the {side} are on your side!"]

  # At a real table
  report.ask (question): ["Roll the gator for {player}. What flipped?", "The next roll is for {player}. Which plank flipped?"]
  report.help: "Say sandy for the monkeys' end or leafy for the parrots' end, and the number, such as: sandy two. Or say: missed, or two planks."
  end.ask (question): ["Which end: {options}?", "Was it {options}?"]
  end.ask@switch: ["Which end?", "At which end?"]
  end.help: "The monkeys start at the sandy end, and the parrots at the leafy end."
  first plank.ask (question): ["Tell me one of the two planks.", "Which is the first plank?"]
  first plank.help: "Name a plank by its end, such as: sandy two. The monkeys start at the sandy end."
  second plank.ask (question): ["And the other one?", "And which is the other plank?"]
  second plank.help: "Name a plank by its end, such as: sandy two. The monkeys start at the sandy end."
  tie.ask (question): ["They have the same number, so you pick. Which counts: {options}?", "A tie! Which one shall count: {options}?"]
  tie.help: "Only the movers on the plank that you pick will splash."
  refused.same-plank: ["That plank can't be the one here.", "I need a different plank."]
  move (instruction): ["Move a {mover} from {start} to {end}.", "Take a {mover} from {start}, and put it on {end}."]
  move.leap (instruction):
    - "Move a {mover} from {start} to {end}. It lands on a friend on {taken}, so it leaps on."
    - "Take a {mover} from {start} to {end}. That's a leap, because a friend is on {taken}."
  correction.shared-plank (notice, control): "Two monkeys can't stand on the same plank, and nor can two parrots. Move one of them. A monkey and a parrot may share."
  correction.both-won (notice, control): "Both teams would have won. Only one team can have enough of its pieces on the far bank."
  correction.off-the-board (notice, control): "That piece would be past the far bank. Put it at its start, on a plank, or on the far bank."

  # The roll. The gator's own words are in gator.yaml.
  missed (instruction): ["A miss! <gator> {excuse}", "No flip! <gator> {excuse}"]
  missed@table: ["A miss, so nobody moves.", "No plank flipped, so nobody moves."]
  missed@brief: ["A miss.", "No flip."]
  missed@familiar: ["<gator> I missed! {excuse}", "<gator> {excuse} I missed!", "<gator> No flip! {excuse}"]
  missed.computer (instruction): ["The computer misses.", "No flip for the computer.", "A miss for the computer."]
  flipped.computer: ["The computer flips {plank}.", "The computer gets {plank}."]
  flipped.computer@brief: ["Computer: {plank}.", "Computer flips {plank}."]
  flipped.computer@familiar: ["Computer flips {plank}.", "Computer: {plank}."]
  flipped.plain (instruction): ["{Plank} flips!", "It's {plank}!"]
  flipped.plain@table: ["That's {plank}.", "Up goes {plank}."]
  splashed (instruction): ["A {mover} splashes back to the start.", "A {mover} falls in, and starts again."]
  splashed@table:
    ["Put the {mover} from {plank} back at its start.", "Take the {mover} off {plank}, and put it back at its start."]
  splashed@brief: ["{Mover} back to start.", "A {mover} starts again."]
  splashed@familiar: ["{Mover} back to start!", "A {mover} starts again!"]
  splashed.cry (instruction):
    ["A {mover} splashes back to the start. <speaker> {cry}", "A {mover} falls in, and starts again. <speaker> {cry}"]
  splashed.cry@table:
    - "Put the {mover} from {plank} back at its start. <speaker> {cry}"
    - "Take the {mover} off {plank}, and put it back at its start. <speaker> {cry}"
  splashed.cry@familiar: ["<speaker> {cry} The {mover} starts over!", "<speaker> {cry} This {mover} starts again!"]

  # The dash. The teams' own words are in monkeys.yaml and parrots.yaml.
  split.ask (question): ["{Hops}. {Offer}?", "You have {hops}. {Offer}?"]
  split.ask@brief: ["{Options}?", "{Hops}. {Options}?"]
  split.ask@familiar: ["{Offer}?", "So, {offer}?"]
  split.help: "You have {hops}. {stakes} Or move one hop at a time, like this: back {mover}, one."
  split.of 2: "{plan1}? Or {plan2}"
  split.of 3: "{plan1}? {Plan2}? Or {plan3}"
  split.all 2: "{plan1} {plan2}"
  split.all 3: "{plan1} {plan2} {plan3}"
  winning.ask (question): ["You can get across and win! Say: {options}!", "Hop across, and you win! Say: {options}!"]
  winning.ask@switch: ["You can get across and win!", "Hop across, and you win!"]
  winning.help: "Your last {mover} can reach the far bank."
  plan.home: "a {mover} gets across"
  plan.leapfrog: "a {mover} jumps over its friends"
  plan.safe: "a {mover} hides from the gator"
  plan.front: "your leader runs on"
  plan.back: "your last {mover} catches up"
  plan.share: "several of your team hop"
  # What a plan wins and risks: in a few words in the question, and in full in its help.
  stake.whole: "{Label} {gain}, {risk}."
  stake.short: "{label}, {pro} {con}"
  gain.home: "gets a {mover} across for good"
  gain.home.short: one across
  gain.leapfrog: "jumps over a friend for {hops}"
  gain.leapfrog.short: quick
  gain.safe: "hides a {mover} where the gator can't flip"
  gain.safe.short: hiding
  gain.front: "takes your leader on to {plank}"
  gain.front.short: nearer home
  gain.back: "brings your last one up to {plank}"
  gain.back.short: catching up
  gain.share: "moves {hoppers} {side} a little each"
  gain.share.short: teamwork
  cost.splash: "but risks a splash on {exposed}"
  cost.splash.short: but risky
  cost.unsafe: but leaves the safe plank
  cost.unsafe.short: but off the safe plank
  cost.slow: but it's slower
  cost.slow.short: but slow
  cost.least: and risks the least
  cost.least.short: and safest
  cost.none: and risks nothing
  cost.none.short: and safest
  refused.too-far: ["That's too far. You have just {hops}.", "If only! You have {hops}."]
  refused.which: ["Tell me who hops too, like this: back {mover}, one.", "Which {mover}? You can say: front {mover}, one."]
  refused.already-across: ["That {mover} is already across, having a snack.", "That {mover} is across for good."]
  refused.nobody-across: ["No {mover} is home yet.", "Nobody is across yet."]
  refused.plan: ["That isn't one of our plans this time.", "I don't have that plan this time."]
  hopped: ["{Who} to {planks}.", "{Who} went to {planks}."]
  hopped.many: ["{Who} land on {planks}.", "{Who} hop to {planks}.", "{Who} reach {planks}."]
  delivered (instruction):
    ["{Who} home! {Needed} more to win.", "{Who} home, with {needed} to go!", "{Who} home, and {needed} more will win!"]
  delivered@familiar: ["{Who} home, {needed} to go!", "{Who} home, just {needed} more!"]
  delivered.last (instruction): ["{Who} home!", "And {who} home!"]

  # The end. Its story is in story.yaml.
  score: ["{First}: {firsts}. {Second}: {seconds}.", "That's {firsts} for {first}, and {seconds} for {second}."]

  # The bridge by ear
  where.level: "It's neck and neck."
  where.lead: "The {side} lead, with {count} across."
  where.lead@0: "The {side} are ahead."
  where.who: "the next {mover}"
  where.who@0: "the front {mover}"
  where.start: ["{Who} is still on the {end} bank, waiting to start.", "{Who} is at the start, on the {end} bank."]
  where.early: ["{Who} is just setting out, on {plank}.", "{Who} is over the shallow water, on {plank}."]
  where.safe: ["{Who} is halfway, resting on the safe plank.", "{Who} is on the safe plank, in the middle of the river."]
  where.late: ["{Who} is past halfway on {plank}, and can smell the feast.", "{Who} is getting near home, on {plank}."]
  where.calm: ["<gator> And I have nobody to splash!", "<gator> And I'm just floating, with nobody to splash."]
  where.danger: ["<gator> And I'm peeking at the {mover} on {plank}!", "<gator> And I'd love to splash the {mover} on {plank}!"]
  team (instruction): "{Side}: {spots}."
  team.across: "{count} home"
  team.start: "{count} at the start"
  team.plank: "one on {spot} with {hops} to go"
  team.plank@table: "one on {spot}"
  map: ["Listen, from the sandy end to the leafy end.", "Here's the bridge, from the sandy end."]

  # Hints
  hint.win (hint): "I'd aim at {target}. That could win the game!"
  hint.splash (hint): "I'd pick {target}, to splash a {rival}."
  hint.dash (hint): "I'd aim at {target}. That gets your team moving."
  hint.careful (hint): "I'd aim at {target}. Your own team is not on it."
  hint.plan (hint): "I'd say {label}, so {why}."

  # Rules
  rule.win: "Flip a plank, and hop its number. Get two of your team across the bridge to win, or three in Chomp Time."
  rule.gator: "The gator lives under the bridge, and flips a plank. Anyone on it falls in with a splash, and swims back to the start. Nobody gets eaten!"
  rule.safe: "The plank in the middle never flips. Nobody can be splashed there."
  rule.leap: "Teammates can't share a plank. If you land on one, you leap ahead to the next free plank."
  rule.numbers: "From the monkeys' start, the planks go sandy one, two, three, safe, then leafy three, two, one. The parrots cross the other way."

  # Learning by playing
  lesson.gator.goal: "Get {count} across the plank bridge {prize}!"
  lesson.gator.ends: "Monkeys start at the sandy end, parrots at the leafy end."
  lesson.gator.gator: "<gator> I'm the gator, and I flip planks!"
  lesson.gator.bridge: "{Player}, you cross {near} one, two, three, safe, then {far} three, two, one."
  lesson.gator.level 1: "Planks are steps. Flip one, and hop its number."
  lesson.gator.level 2: "Planks are steps. Flip one, and share its hops."
  lesson.gator.level 3: "Planks are steps. Flip one, and five share its hops."
  lesson.gator.timing: "Ticks will go along the planks. Make any sound, or press, to let the gator go."
  lesson.gator.miss: "When no plank flips, the turn is over."
  lesson.gator.wobble: "He doesn't always roll straight!"
  lesson.gator.safe: "The safe plank never flips."
  lesson.gator.leap: "Landing on a friend wins a free leap!"
  lesson.gator.table leap: "Teammates never share a plank, so the leap goes to the next free one."
  lesson.gator.lay flat: "After each flip, lay the planks flat again."
  lesson.gator.home plan: "{Label} means getting right across."
  lesson.gator.leapfrog plan: "{Label} means jumping over a friend."
  lesson.gator.safe plan: "{Label} means hiding from the gator."
  lesson.gator.front plan: "{Label} means your leader hops."
  lesson.gator.back plan: "{Label} means your last one hops."
  lesson.gator.share plan: "{Label} means a few of them hop."
  lesson.gator.risky: "Risky means you could get splashed."
  lesson.numbers: "To count the hops, say: the numbers."
  lesson.numbers@switch: "The numbers are with the questions."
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
  sound.monkey: a monkey hoots
  sound.parrot: a parrot whistles
  sound.leap: "boing: a leap"
  sound.safe: "a chime: the safe plank"
  sound.fruit: fruit delivered
  sound.step: a plank
  meaning.jungle: "That's the jungle by the river."
  meaning.gator: "That's the gator's hungry tummy. He never eats anybody!"
  meaning.roll: "That's the gator rolling at the bridge."
  meaning.chomp: "That's the gator flipping a plank."
  meaning.chomp-calm: "That's the gator flipping a plank."
  meaning.splash: "That's somebody falling in the river, and swimming back to the start."
  meaning.miss: "That's the gator missing the bridge."
  meaning.monkey: "That's a monkey. It sounds higher as it gets near home."
  meaning.parrot: "That's a parrot. It sounds higher as it gets near home."
  meaning.leap: "That's a leap over a teammate. It's free!"
  meaning.safe: "That's the safe plank in the middle. It never flips."
  meaning.fruit: "That's somebody getting across the bridge with their fruit."
