Feature: Kiln

  # shallot: [deferred from review — pending wiki resolution] firing SCN-GIVEN-ACTION "opens" (finding f7b8532046f8) by reviewer-a on 2026-12-29: needs a value
  Scenario: Firing
    Given the user opens the door
    When the potter starts the firing
    Then the display shows "Firing"
