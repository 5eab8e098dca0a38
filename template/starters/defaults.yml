# What a starter has unless its feature.yml or its strings say otherwise.
node: "20.19"
uses: []
settings: []
declares: []
types: {}
readme: ""
env: {}
files: {}
