api: 1
title: "My Game"
summary: "Two small methods: catch falling coins in a basket."
kit: simplegame
entry: given/main.ts
# This kit's screen is always 750 by 750.
screen: { width: WIDTH, height: HEIGHT }
controls: arrows move the basket
