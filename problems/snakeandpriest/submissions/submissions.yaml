accepted/moves_every_cell.py:
  model_solution: true
