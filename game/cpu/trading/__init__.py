"""How a CPU seat proposes, prices and answers trades."""
