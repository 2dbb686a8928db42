# How Greedy Gator's moves are told: who, and how near to what they want. The verbs stay plain.

lines:
  # A child's roll
  missed (instruction): "Your gator missed, so no hops."
  missed@table: ["A miss, so nobody moves.", "No plank flipped, so nobody moves."]
  missed@familiar: ["Your gator missed!", "Oh, a miss!"]
  wobbled: "Your gator wobbled."
  wobbled.big: "Your gator wobbled, into a big jump!"
  wobbled.little: "Your gator wobbled, so it's a little jump."
  wobbled.past: ["Your gator wobbled, and missed {who}.", "Your gator wobbled past {who}."]
  stopped: ["You stopped him one plank away.", "He stopped at the next plank."]
  splashed: ["You splashed {who}!", "You got {who}!"]
  splashed.own: "Your {mover} {who} fell in!"
  splashed.both: ["{Who} both fall in!", "{Who} both start again!"]
  hops.won: ["You get {hops}.", "That gives you {hops}."]
  hops.won@familiar: "{Hops}!"
  hops.more: ["{Count} more hops.", "{Count} hops left."]
  # The question says so.
  hops.more@1: []
  hops left: "You have {hops} left."

  # Her hops
  hopped.on: "Off go {who}!"
  hopped.on@1: ["{Who} hops onto the bridge.", "{Who} is on the bridge."]
  hopped.early: ["{Who} hops along.", "{Who} hops forward."]
  hopped.near: ["{Who} is nearly halfway.", "{Who} is almost halfway."]
  hopped.safe: ["{Who} is on the safe plank.", "{Who} reaches the safe plank."]
  hopped.past: ["{Who} is past halfway.", "{Who} is over halfway."]
  hopped.late: ["{Who} is nearly home.", "{Who} is almost home."]
  hopped.danger: "{Who} is {stage}, but in danger."
  leapt: "{Who} leaps, and is {stage}."
  leapt.safe: ["{Who} leapfrogs to the safe plank.", "{Who} leaps to the safe plank."]
  leapt.early: ["{Who} leapfrogs over {friend}.", "{Who} leaps over {friend}."]
  home (instruction): ["{Who} are home!", "{Who} get home!"]
  home@1: ["{Who} is home!", "{Who} gets home!"]
  home.last (instruction): "{Who} are home, at the {fruits}!"
  home.last@1: "{Who} is home, at the {fruits}!"
  home.needed: ["{Count} more to win.", "Just {count} more!"]

  # The computer's whole turn
  computer.missed: ["The {side} miss.", "The {side} missed."]
  computer.hopped: "The {side} hop."
  # By then she knows its sounds.
  computer.hopped@familiar: []
  computer.splashed: "The {side} splash {who}!"
  computer.splashed.own: "Oops! The {side} splash {who}, their own {mover}!"
  computer.splashed.both: "The {side} splash {who}!"
  computer.home: ["{Who} the {side} are home.", "The {side} get {who} home."]
  computer.home@1: ["{Who} the {mover} is home.", "The {side} get {who} home."]
  computer.and home: ["And {who} get home.", "Then {who} get home."]
  computer.and home@1: ["And {who} gets home.", "Then {who} gets home."]

  # At a real table a hand must make each move, so every plank is named.
  table.flipped (instruction): ["That's {plank}.", "Up goes {plank}."]
  table.two (instruction): ["Only {plank} counts.", "The one that counts is {plank}."]
  splashed.table (instruction):
    "Take {who} the {mover} off {plank}, back to the start."
  move (instruction): ["Move {who} the {mover} from {start} to {end}.", "Take {who} the {mover} from {start} to {end}."]
  move.leap (instruction):
    - "Move {who} the {mover} from {start} to {end}. That's a leap over a friend."
    - "Take {who} the {mover} from {start} to {end}, leaping over a friend."
