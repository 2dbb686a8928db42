"""What any game tells around its moves: quests, chat, the recap and treasures."""
