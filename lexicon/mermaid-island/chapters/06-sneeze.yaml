title: The octopus has a cold
teaser: "Next time, the octopus needs us."
opening: "The island's octopus has a cold. <bubbles> I'm bringing him eight hankies!"
won: "The octopus blows his nose. <bubbles> That sounded like a trumpet!"
lost: "The hankies come late. <witch> I made him some sock soup."

words:
  octopus: "An octopus is a soft sea animal with eight long, bendy arms."

questions:
  - who: bubbles
    ask: "What will happen when the octopus sneezes?"
    simpler: "A big splash, or lots of bubbles?"
    replies:
      splash, wave, water, wet: "Splosh! I'll bring my umbrella."
      bubbles, bubble: "Bubbles everywhere! Just like me."
      snot, bogeys, boogers, ink: "Yuck! Good thing I've got hankies."
      achoo, atishoo, loud, noise: "Achoo! Bless you, octopus."
    otherwise: "Maybe! I think his hat will fly off."
  - who: daisy
    ask: "What could make the octopus feel better?"
    simpler: "A cuddle, or some soup?"
    replies:
      cuddle, hug, kiss: "He can hug back with eight arms."
      soup, tea, drink, water, juice, food: "Yes, that will do him good."
      medicine, doctor: "That's very wise."
      sleep, rest, bed, nap, blanket: "I'll tuck him in."
    otherwise: "Thank you for thinking of him. I'll sing to him."
  - who: coco
    ask: "What would you do with eight arms?"
    simpler: "Hug everybody, or swim fast?"
    replies:
      hug, cuddle, hugs: "That's the biggest hug ever!"
      swim, swimming: "You'd be faster than me!"
      eat, eating, ice cream: "Eight snacks at once!"
      tickle, wave, clap, play, juggle: "What fun that would be!"
    otherwise: "Thanks for telling me! I'd climb eight ropes."
