"""A bot for any game: ludoteca match snort "json:python3 examples/bot.py" random"""

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "turn":
        print(random.choice(message["legal"]), flush=True)
