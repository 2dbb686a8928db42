title: Sandcastle day
teaser: "Next time, it's sandcastle day."
opening: "It's sandcastle day on the island. <coco> Ours will have ten towers!"
won: "What a castle! <coco> The top tower is named after you."
lost: "They build it round the witch. <witch> I feel like a queen."

questions:
  - who: coco
    ask: "What shall we put on top of our castle?"
    simpler: "A flag, or a shell?"
    replies:
      flag: "A flag! It will flap in the wind."
      shell, seashell: "A big bumpy shell. Perfect!"
      star, starfish, crab: "Up you go, then!"
      stone, rock, stick, flower, seaweed, crown: "That will look very grand!"
    otherwise: "Let me think about that! I'll add a feather too."
  - who: daisy
    ask: "What does sand feel like in your hands?"
    simpler: "Is it soft, or scratchy?"
    replies:
      soft, smooth, nice, warm: "Yes, like a warm blanket."
      scratchy, rough, gritty, itchy, bumpy, crunchy: "Yes, all those tiny bits."
      wet, cold, sticky, squishy: "That's the best for castles."
      tickly, tickles: "It tickles me too."
    otherwise: "Thank you for telling me. I think it tickles."
  - who: bubbles
    ask: "What will happen if a big wave hits our castle?"
    simpler: "Will it fall down, or stay up?"
    replies:
      fall down, fall, falls, break, breaks, wash, washes, crash, melt, broken, knock, smash: "Splat! Then we'll build another."
      stay up, stay, strong: "What a strong castle!"
      wet, splash: "A castle with a bath!"
    otherwise: "Maybe! Whatever happens, we can build again."
