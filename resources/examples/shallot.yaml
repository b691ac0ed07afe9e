# Settings of the example project. Shallot adds to this file when you answer its questions.
version: 1
context:
  supplier: 협력사
documents:
  "brakes":
    context: {system: brake controller}
