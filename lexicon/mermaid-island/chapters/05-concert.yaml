title: The crab band
teaser: "Next time, the crab band plays."
opening: "The crab band plays on the island tonight. <daisy> And they want us to sing!"
won: "Crabs drum, and mermaids sing. <daisy> This song is for you."
lost: "The witch sings first, very badly. <witch> Here come the real singers!"

questions:
  - who: daisy
    ask: "Which song do you like to sing?"
    simpler: "Twinkle twinkle, or baby shark?"
    replies:
      twinkle twinkle, twinkle, star: "I sing that to the starfish."
      baby shark, shark: "Our sharks love that one."
      bus, wheels: "Round and round! How jolly."
      let it go, frozen: "That's a big, brave song."
    otherwise: "Thanks for telling me. I like songs about the sea."
  - who: coco
    ask: "Which instrument would you play in the band?"
    simpler: "A drum, or a trumpet?"
    replies:
      drum: "Boom, boom! The crabs will love you."
      trumpet, flute, recorder, horn, whistle: "Toot, toot! Take a big breath."
      guitar, violin, harp, ukulele: "Twang! What a star."
      piano, keyboard, xylophone: "Plink, plonk! That's a good one."
    otherwise: "Thanks for telling me! I'll bang two shells."
  - who: bubbles
    ask: "The littlest crab has never been on stage. How does he feel?"
    simpler: "Is he scared, or excited?"
    replies:
      scared, worried, frightened, afraid, nervous, scary, shy: "I'll hold his claw. Ouch!"
      excited, happy, glad, good, proud, brave: "Yes! He's dancing sideways."
      sad, upset, bad, unhappy, lonely, crying, cry: "I'll tell him a joke, then."
    otherwise: "Maybe so! I'll clap extra loud for him."
