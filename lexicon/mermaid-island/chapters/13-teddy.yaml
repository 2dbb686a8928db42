title: The seal's teddy
teaser: "Next time, a little seal needs us."
opening: "A little seal can't sleep without her teddy. <coco> We'll get it to the island!"
won: "The seal hugs her teddy, and sleeps. <coco> Rescue complete!"
lost: "The seal is asleep already. <witch> I lent her my own teddy."

questions:
  - who: coco
    ask: "The seal has no teddy tonight. How does she feel?"
    simpler: "Is she sad, or happy?"
    replies:
      sad, upset, bad, unhappy, lonely, crying, cry: "I think so too. Teddy is coming!"
      happy, glad, good, great, excited, fine: "She will be, when we get there!"
      scared, worried, frightened, afraid, nervous, scary: "We'll soon fix that!"
      tired, sleepy: "Yes, it's past her bedtime!"
    otherwise: "Maybe so. Full speed ahead, to help her!"
  - who: daisy
    ask: "What do you like to hear at bedtime?"
    simpler: "A story, or a song?"
    replies:
      story, stories, book: "I love stories. They make me yawn."
      song, music, lullaby, singing: "A soft song is lovely."
      quiet, rain: "That sounds so peaceful."
    otherwise: "Thank you for telling me. I listen to the waves."
  - who: bubbles
    ask: "Teddy is all wet! How can we dry him?"
    simpler: "With a towel, or in the sun?"
    replies:
      towel, blanket: "Rub, rub! Now he's fluffy."
      sun, sunshine, hang, outside: "He can sunbathe on the island!"
      blow, hairdryer, dryer, wind, fan: "Whoosh! His ears are flapping."
      shake, squeeze: "Squelch! Now I'm the wet one."
    otherwise: "Hmm! I'll try giving him a squeeze."
