"""The workloads of everyday.cpp."""
import icepool as ip

from registry import workload

SIZES = (4, 6, 8, 10, 12)


def attack():
    return ip.d20.map(lambda r: 4 @ ip.d6 + 3 if r == 20 else 2 @ ip.d6 + 3 if r >= 10 else 0)


@workload
def time_to_kill():
    """An attack rolls d20: 20 deals 4d6+3, 10 to 19 deal 2d6+3, the rest miss. Distribution of the attacks needed to
    deal 300, where more than 120 count as 120. Check: P(attacks <= 50)."""
    return attack().time_to_sum(300, max_time=120).probability('<=', 50)


@workload
def mean_time_to_kill():
    """The same attack. Check: the mean number of attacks needed to deal 300, with no limit."""
    return attack().mean_time_to_sum(300)


@workload
def gacha():
    """Each pull wins with chance 6/1000; from the 74th pull since a win, 60/1000 more for each pull (66/1000 on the
    74th), up to certainty. Distribution of the wins in 150 pulls. Check: P(wins >= 3)."""
    def pull(wins, dry):
        chance = min(1000, 6 + 60 * max(0, dry + 1 - 73))
        return ip.Die({(wins + 1, 0): chance, (wins, dry + 1): 1000 - chance})
    return ip.Die([(0, 0)]).map(pull, repeat=150).marginals[0].probability('>=', 3)


@workload
def highest_of_40_totals():
    """Distribution of the highest of 40 totals: k d6 + (40 - k) d4, for k = 1..40. Check: P(highest >= 150)."""
    return ip.highest(*[k @ ip.d6 + (40 - k) @ ip.d4 for k in range(1, 41)]).probability('>=', 150)


@workload
def sparse_keep():
    """Sum of the highest 10 of 30 dice with faces 1, 7, 50, 300, 2000, 15000, 100000. Check: P(sum >= 500000)."""
    return ip.Die([1, 7, 50, 300, 2000, 15000, 100000]).pool(30).highest(10).sum().probability('>=', 500000)


@workload
def reroll_some():
    """Roll 12d10; reroll once up to 4 of the dice that show 5 or less, lowest first. Sum of the highest 5. Check: P(sum
    >= 44)."""
    return ip.d10.reroll_to_pool(12, [1, 2, 3, 4, 5], max_rerolls=4, mode='low').highest(5).sum().probability('>=', 44)


@workload
def matching_sets():
    """Roll 30d10. Distribution of the sorted sizes of all sets of 2 or more. Check: P(at least 9 such sets)."""
    return ip.d10.pool(30).all_counts(filter=2).map(len, star=False).probability('>=', 9)


@workload
def mixed_keep_2_of_60():
    """Twelve each of d4, d6, d8, d10 and d12. Sum of the highest 2. Check: P(sum >= 23)."""
    return ip.d_pool({s: 12 for s in SIZES}).highest(2).sum().probability('>=', 23)


@workload
def mixed_keep_30_of_100():
    """Twenty each of d4, d6, d8, d10 and d12. Sum of the highest 30. Check: P(sum >= 250)."""
    return ip.d_pool({s: 20 for s in SIZES}).highest(30).sum().probability('>=', 250)


@workload
def mixed_keep_50_of_100():
    """99d20 and 1d12. Sum of the highest 50. Check: P(sum >= 800)."""
    return ip.d_pool({20: 99, 12: 1}).highest(50).sum().probability('>=', 800)


@workload
def mixed_largest_set():
    """Eight each of d4, d6, d8, d10 and d12. The most dice that show one face. Check: P(most >= 9)."""
    return ip.d_pool({s: 8 for s in SIZES}).largest_count().probability('>=', 9)


@workload
def mixed_opposed():
    """Two each of d6, d8 and d10 against three each of d6 and d12, sorted high to low and paired. Pairs in which the
    first side is strictly higher. Check: P(pairs >= 3)."""
    return ip.d_pool({6: 2, 8: 2, 10: 2}).sort_pair('>', ip.d_pool({6: 3, 12: 3})).size().probability('>=', 3)


@workload
def sum_of_two_kinds():
    """Distribution of 300d6 + 300d8. Check: P(sum >= 2450)."""
    return (300 @ ip.d6 + 300 @ ip.d8).probability('>=', 2450)


@workload
def nth_highest():
    """The 30th highest of 100d100. Check: P(it is >= 72)."""
    return ip.d100.pool(100)[-30].probability('>=', 72)


@workload
def explode_into_pool():
    """Roll 12d10; each 10 adds a new die to the pool, to a depth of 3 for each first die. Sum of the highest 6. Check:
    P(sum >= 52)."""
    return ip.d10.explode_to_pool(12, depth=3).highest(6).sum().probability('>=', 52)


@workload
def symbol_dice():
    """A die has the eight faces (0,0,0) (1,0,0) (1,0,0) (2,0,0) (0,1,0) (0,2,0) (1,1,0) (1,0,1). Distribution of the
    sum of 24, part by part. Check: P(first >= 18 and second >= 10 and third >= 2)."""
    die = ip.Die([ip.Vector(f) for f in ((0, 0, 0), (1, 0, 0), (1, 0, 0), (2, 0, 0), (0, 1, 0), (0, 2, 0), (1, 1, 0), (1, 0, 1))])
    return (24 @ die).map(lambda a, b, c: a >= 18 and b >= 10 and c >= 2, star=True).probability(True)


@workload
def random_count():
    """Roll 3d100, then sum that many d6. Check: P(sum >= 600)."""
    return ((3 @ ip.d100) @ ip.d6).probability('>=', 600)


@workload
def multiply_and_divide():
    """Distribution of (20d20 * 10d12) / 3d6, rounded down. Check: P(result >= 1500)."""
    return (((20 @ ip.d20) * (10 @ ip.d12)) // (3 @ ip.d6)).probability('>=', 1500)


@workload
def ability_array():
    """Six scores, each the highest 3 of 4d6. Distribution of the sorted six. Check: P(highest >= 17 and lowest >=
    10)."""
    return ip.d6.highest(4, 3).pool(6).expand().map(lambda s: s[-1] >= 17 and s[0] >= 10, star=False).probability(True)


@workload
def duel_to_the_death():
    """Two fighters with 18 hit points take turns with the attack of time_to_kill, until one has taken 18. Check: P(the
    first wins), with no limit on turns."""
    hit = attack()

    def turn(a, b, first):
        if a == 0 or b == 0:
            return a, b, first
        return hit.map(lambda x: (a, max(0, b - x), False) if first else (max(0, a - x), b, True))
    return ip.Die([(18, 18, True)]).map(turn, repeat='inf').marginals[1].probability(0)
