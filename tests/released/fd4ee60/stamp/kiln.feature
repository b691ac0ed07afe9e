Feature: Kiln

  Scenario: Firing
    Given the door is shut
    When the potter starts the firing
    Then the display shows "Firing"
