# For the solo book. None has anything to do with any story.
[
  acorn, amber, anvil, apron, bagpipe, banjo, barley, beetle, biscuit, bobbin, button, cactus, canoe, cello, chutney,
  cobweb, custard, damson, domino, duffel, easel, fennel, ferret, fiddle, gherkin, gimlet, gosling, hammock, hazel,
  igloo, indigo, jigsaw, juniper, kazoo, kipper, ladle, lentil, limpet, magpie, marrow, muffin, nettle, nutmeg, oboe,
  otter, parsnip, pewter, pickle, puffin, quince, radish, raffia, saffron, satchel, sorrel, tadpole, teasel, thimble,
  toffee, trowel, tulip, turnip, velvet, waffle, walnut, wicket, yodel, zither,
]
