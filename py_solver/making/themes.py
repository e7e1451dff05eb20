"""Ready lists, for a first sheet with nothing typed. No word of one lies within another."""

THEMES = {
    "Animals": "badger, camel, dolphin, elephant, giraffe, kangaroo, lion, otter, penguin, rabbit, "
    "tiger, zebra",
    "Autumn": "acorn, apple, boots, chestnut, fog, harvest, leaves, mushroom, pumpkin, rake, "
    "scarf, squirrel",
    "Birthday": "balloon, cake, candles, card, friends, games, hats, music, party, present, "
    "ribbon, wish",
    "Dinosaurs": "bones, claws, eggs, extinct, fern, footprint, fossil, horns, raptor, reptile, "
    "swamp, volcano",
    "Fruit": "apricot, banana, cherry, kiwi, lemon, mango, melon, orange, peach, pear, plum, "
    "raspberry",
    "Music": "cello, choir, drum, flute, guitar, harp, melody, piano, rhythm, song, trumpet, "
    "violin",
    "Ocean": "coral, crab, jellyfish, lobster, octopus, reef, seal, seaweed, shark, tide, turtle, "
    "whale",
    "School": "book, crayon, desk, glue, lesson, library, lunch, paper, pencil, reading, ruler, "
    "teacher",
    "Space": "comet, Earth, eclipse, galaxy, Jupiter, Mars, meteor, moon, orbit, planet, rocket, "
    "Saturn",
    "Sports": "archery, baseball, cricket, cycling, football, golf, hockey, judo, rowing, skating, "
    "swimming, tennis",
    "Weather": "breeze, cloud, drizzle, frost, hail, lightning, mist, rainbow, snow, storm, "
    "sunshine, thunder",
    "Winter": "blanket, blizzard, cocoa, fireplace, gloves, holly, icicle, igloo, mittens, skates, "
    "sleigh, snowman",
}
