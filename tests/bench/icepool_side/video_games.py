"""The workloads of video_games.cpp."""
import icepool as ip

from registry import workload


def weighted(*pairs):
    return ip.Die([outcome for outcome, _ in pairs], times=[weight for _, weight in pairs])


@workload
def upgrade_attempts():
    """An item's stars after 80 attempts, where two drops in a row make the next attempt sure."""
    def attempt(stars, drops):
        if stars == 25:
            return stars, drops
        if drops == 2:
            return stars + 1, 0
        up, broken = max(30, 95 - 5 * stars), 3 if stars >= 15 else 0
        failed = (stars - 1, drops + 1) if stars > 10 and stars % 5 != 0 else (stars, 0)
        return weighted(((stars + 1, 0), up), ((12, 0), broken), (failed, 100 - up - broken))
    return ip.Die([(0, 0)]).map(attempt, repeat=80).marginals[0].probability(">=", 17)


@workload
def siege():
    """Thirty armies attack thirty, by the rules of Risk."""
    won = {(a, d): ip.d6.pool(a).highest(min(a, d)).sort_pair(">", ip.d6.pool(d).highest(min(a, d))).size()
           for a in (1, 2, 3) for d in (1, 2)}

    def battle(attack, defence):
        if attack == 0 or defence == 0:
            return attack, defence
        dice = min(attack, 3), min(defence, 2)
        return won[dice].map(lambda pairs: (attack - (min(dice) - pairs), defence - pairs))
    return ip.Die([(30, 30)]).map(battle, repeat="inf").marginals[1].probability(0)


@workload
def tennis_set():
    """The first to six games, point by point."""
    def after(score, winner):
        now = list(score)
        now[2 + winner] += 1
        if now[2 + winner] >= 4 and now[2 + winner] - now[3 - winner] >= 2:
            now[winner] += 1
            now[2:] = 0, 0
        if now[2:] == [4, 4]:
            now[2:] = 3, 3
        return tuple(now)

    def point(*now):
        if 6 in now[:2]:
            return now
        first_wins = 64 if (now[0] + now[1]) % 2 == 0 else 39
        return weighted((after(now, 0), first_wins), (after(now, 1), 100 - first_wins))
    return ip.Die([(0, 0, 0, 0)]).map(point, star=True, repeat="inf").marginals[0].probability(6)


@workload
def battle_of_8_rounds():
    """Both sides take harm in each round, until one has no health."""
    def one_round(own, other):
        if own == 0 or other == 0:
            return own, other
        return ip.Die({0: 3, 1: 6, 2: 1}).map(lambda hits: ip.d4.map(lambda harm: (max(0, own - harm), max(0, other - 3 * hits))))
    return ip.Die([(24, 24)]).map(one_round, repeat=8).marginals[1].probability(0)


@workload
def multi_hit_move():
    """Two to five hits, each with a critical chance and one of 16 damage rolls."""
    hit = ip.Die({2: 23, 3: 1}).map(lambda halves: ip.d(16).map(lambda roll: 37 * halves // 2 * (84 + roll) // 100))
    return (ip.Die({2: 35, 3: 35, 4: 15, 5: 15}) @ hit).probability(">=", 120)


def table_of_55(cell):
    return sum(cell(dice, column) for dice in range(1, 11) for column in range(1, dice + 1))


@workload
def roll_and_keep_table():
    wild = ip.d10.explode(depth=2)
    return table_of_55(lambda dice, kept: wild.highest(dice, kept).probability(">=", 7 * kept))


@workload
def keep_table():
    return table_of_55(lambda dice, kept: ip.d6.highest(dice, kept).probability(">=", 4 * kept))


@workload
def set_table():
    return table_of_55(lambda dice, column: ip.d(column + 2).pool(dice).largest_count().probability(">=", 3))


@workload
def keep_3_of_8d100():
    return ip.d100.highest(8, 3).probability(">=", 240)


@workload
def middle_3_of_9d30():
    return ip.d(30).middle(9, 3).probability(">=", 50)


@workload
def damage_formula():
    return ((8 @ ip.d6 + 10) * (4 @ ip.d10) * (3 @ ip.d4)).probability(">=", 7000)


@workload
def snakes_and_ladders():
    """The turns that one player needs, where more than 300 count as 300."""
    jumps = {1: 38, 4: 14, 9: 31, 16: 6, 21: 42, 28: 84, 36: 44, 47: 26, 49: 11, 51: 67, 56: 53, 62: 19, 64: 60, 71: 91,
             80: 100, 87: 24, 93: 73, 95: 75, 98: 78}

    def turn(square, roll):
        landed = square if square + roll > 100 else square + roll
        return jumps.get(landed, landed)
    return ip.Die([0]).map_and_time(turn, ip.d6, repeat=300).marginals[1].probability("<=", 40)


@workload
def ladder_of_1000_games():
    """A rank that moves by one with each game, and never falls below a multiple of ten."""
    return ip.Die([0]).map(lambda rank: ip.Die([min(rank + 1, 60), rank if rank % 10 == 0 else rank - 1]), repeat=1000).probability(">=", 50)


@workload
def weather_of_2000_days():
    return ip.Die([0]).map(lambda sky: ip.Die([sky, (sky + 1) % 12, (sky * 5 + 2) % 12, sky // 2]), repeat=2000).probability(">=", 6)
