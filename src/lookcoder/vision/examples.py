"""Finding objects from example pictures."""


class ExampleFinder:
    pass
