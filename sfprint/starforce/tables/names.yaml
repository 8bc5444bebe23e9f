# Names for the stand-in's systems. None is a real star, so nobody can take the stand-in for the published map.
# Changing this list changes what every seed gives.
[Abacus, Alder, Amity, Anchor, Argent, Aspen, Auburn, Ballad, Banner, Basalt, Beacon, Bishop, Bramble, Bugle, Cairn,
  Candle, Canticle, Cedar, Chalice, Cobalt, Compass, Crocus, Curlew, Damask, Dapple, Derrick, Dowry, Drummer, Dunlin,
  Easel, Egret, Ember, Ensign, Envoy, Fable, Falcon, Fathom, Fennel, Ferry, Flint, Furrow, Gannet, Garnet, Gimbal,
  Glebe, Gossamer, Halyard, Harbour, Hazel, Herald, Heron, Hollow, Indigo, Ingot, Isthmus, Ivory, Jasper, Jetty,
  Jonquil, Juniper, Keel, Kettle, Kiln, Kindred, Lantern, Larch, Lattice, Linnet, Lyric, Madder, Mallow, Marlin,
  Meadow, Minster, Mistral, Nectar, Nettle, Nimbus, Nomad, Oboe, Ochre, Onyx, Osprey, Outpost, Parable, Pennant,
  Pewter, Pilgrim, Plover, Quarry, Quince, Quiver, Rampart, Raven, Relay, Rowan, Rudder, Sable, Sextant, Shale,
  Sorrel, Spindle, Tabor, Tallow, Tern, Thistle, Tinder, Trellis, Umbel, Upland, Usher, Vellum, Verity, Vigil, Viola,
  Warden, Wicket, Willow, Wren, Yarrow, Yeoman, Yonder, Zenith, Zephyr, Zither]
