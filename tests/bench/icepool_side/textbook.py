"""The workloads of engine.cpp."""
from fractions import Fraction

import icepool as ip

from registry import workload


@workload
def sum_1000d6():
    """Whole distribution of the sum of 1000 fair d6. Check: P(sum >= 3600)."""
    return (1000 @ ip.d6).probability('>=', 3600)


@workload
def keep_5_of_50d20():
    """Whole distribution of the sum of the highest 5 of 50 fair d20. Check: P(sum >= 95)."""
    return ip.d20.pool(50).highest(5).sum().probability('>=', 95)


@workload
def keep_50_of_100d20():
    """Whole distribution of the sum of the highest 50 of 100 fair d20. Check: P(sum >= 800)."""
    return ip.d20.pool(100).highest(50).sum().probability('>=', 800)


@workload
def largest_set_100d10():
    """Roll 100 fair d10. Distribution of the largest number of dice showing one face. Check: P(largest >= 15)."""
    return ip.d10.pool(100).largest_count().probability('>=', 15)


@workload
def set_and_straight_30d20():
    """Roll 30 fair d20. Joint distribution of (largest number of dice showing one face, longest run of consecutive
    faces each shown at least once; no wrap-around). Check: P(set >= 4 and run >= 8)."""
    @ip.multiset_function
    def both(x):
        return x.largest_count(), x.largest_straight()
    return both(ip.d20.pool(30)).map(lambda s, r: s >= 4 and r >= 8, star=True).probability(True)


@workload
def explode_40d6_depth9():
    """One exploding d6: a 6 adds another throw, at most 9 extra throws; a 6 on the tenth throw counts 6 and stops
    (maximum 60). Distribution of the sum of 40 such dice. Check: P(sum >= 200)."""
    return (40 @ ip.d6.explode(depth=9)).probability('>=', 200)


@workload
def explode_keep_10k5():
    """Roll 10 exploding d10 (a 10 adds another throw to the same die, at most 9 extra throws, maximum 100); sum the
    highest 5 dice. Check: P(sum >= 60)."""
    return ip.d10.explode(depth=9).pool(10).highest(5).sum().probability('>=', 60)


@workload
def opposed_10d10():
    """Attacker and defender each roll 10 fair d10, sort high to low and pair off by rank. The attacker wins a pair only
    if strictly higher. Distribution of pairs the attacker wins. Check: P(wins >= 6)."""
    return ip.d10.pool(10).sort_pair('>', ip.d10.pool(10)).size().probability('>=', 6)


def chinchiro_payout():
    """A house variant of Chinchirorin, as in engine.cpp."""
    def hand(t):  # 0 = nothing, -1 = 1-2-3, 1..6 point, 7 = 4-5-6, 8..12 triples 2..6, 13 = 1-1-1
        a, b, c = t
        if a == c: return 13 if a == 1 else 6 + a
        if t == (4, 5, 6): return 7
        if t == (1, 2, 3): return -1
        return c if a == b else a if b == c else 0
    final = ip.d6.pool(3).expand().map(hand, star=False).reroll([0], depth=2)

    def pay(p, b):
        if p == b: return 0
        hi, lo = max(p, b), min(p, b)
        m = (5 if hi == 13 else 3 if hi >= 8 else 2 if hi == 7 else 1) * (2 if lo == -1 else 1)
        return m if p > b else -m
    return ip.map(pay, final, final)


@workload
def chinchiro_duel():
    """Distribution of one side's payout in one duel. Check: P(payout > 0)."""
    return chinchiro_payout().probability('>', 0)


@workload
def chinchiro_50_duels():
    """Distribution of one side's net after 50 independent duels. Check: P(net >= 10)."""
    return (50 @ chinchiro_payout()).probability('>=', 10)


@workload
def ruin_200():
    """Gambler's ruin: start with 50. Each step is +3 with probability 2/10, +1 with 3/10, -1 with 2/10, -2 with 3/10.
    Stop at <= 0 or >= 200. Exact absorption distribution, no step limit. Check: P(stop at >= 200)."""
    step = ip.Die({3: 2, 1: 3, -1: 2, -2: 3})
    end = ip.Die([50]).map(lambda x: x if x <= 0 or x >= 200 else x + step, repeat='inf')
    return end.probability('>=', 200)


@workload
def deck_8cat_query():
    """Draw 20 cards without replacement from a 99-card deck of 8 categories sized 36,12,10,10,9,8,8,6. Check: P(6..9 of
    the first category and at least 1 of each of the other seven). icepool is given a per-category evaluator (its fast
    way)."""
    class E(ip.MultisetEvaluator):
        def initial_state(self, order, outcomes, size): return True
        def next_state(self, state, order, outcome, count):
            return state and (6 <= count <= 9 if outcome == 0 else count >= 1)
    return E().evaluate(ip.Deck(dict(enumerate([36, 12, 10, 10, 9, 8, 8, 6]))).deal(20)).probability(True)


@workload
def deck_8cat_joint():
    """Draw 15 cards without replacement from a 99-card deck of 8 categories sized 36,12,10,10,9,8,8,6. Whole joint
    distribution of the 8 counts c0..c7, then an opaque predicate. Check: P(c0 >= 5 and c1*c2 + c3*c4 > c5 + c6 +
    c7)."""
    class E(ip.MultisetEvaluator):
        def initial_state(self, order, outcomes, size): return ()
        def next_state(self, state, order, outcome, count):
            return state + (count,) if order > 0 else (count,) + state
    joint = E().evaluate(ip.Deck(dict(enumerate([36, 12, 10, 10, 9, 8, 8, 6]))).deal(15))
    hit = sum(q for c, q in joint.items() if c[0] >= 5 and c[1] * c[2] + c[3] * c[4] > c[5] + c[6] + c[7])
    return Fraction(hit, joint.denominator())


@workload
def poker_7_of_52():
    """Deal 7 cards from a standard 52-card deck. Distribution of the best five-card poker category (9 categories,
    flushes included, ace high or low in straights). Check: P(category is exactly straight)."""
    # Cards are (rank, suit), 4 per rank. The state is kept canonical under suit permutation.
    class E(ip.MultisetEvaluator):
        def initial_state(self, order, outcomes, size):
            if order > 0: raise ip.UnsupportedOrder()
            # unprocessed suits, processed suits: (count, run, has ace); then cards of this rank, ...
            return ((0, 0, False),) * 4, (), 0, (0, 0), 0, False, False, False, 0

        def next_state(self, state, order, outcome, n):
            todo, done, here, sets, run, ace, straight, sflush, used = state
            rank, suit = outcome
            c, r, a = todo[0]
            c += n; r = r + 1 if n else 0; a = a or (n == 1 and rank == 14); here += n; used += n
            sflush = sflush or r >= 5 or (rank == 2 and r == 4 and a)
            todo, done = todo[1:], done + ((c, r, a),)
            if not todo:
                todo = tuple(sorted(s if s[0] + 7 - used >= 5 else (-9, 0, False) for s in done)); done = ()
                sets = tuple(sorted(sets + (here,))[1:])
                run = run + 1 if here else 0
                ace = ace or (rank == 14 and here > 0)
                straight = straight or run >= 5 or (rank == 2 and run == 4 and ace)
                here = 0
            return todo, done, here, sets, run, ace, straight, sflush, used

        def final_outcome(self, s, order, outcomes, size):
            suits, _, _, (b, a), _, _, straight, sflush, _ = s
            return (8 if sflush else 7 if a == 4 else 6 if a == 3 and b >= 2 else
                    5 if any(c >= 5 for c, _, _ in suits) else 4 if straight else
                    3 if a == 3 else 2 if b == 2 else 1 if a == 2 else 0)
    deck = ip.Deck({(r, s): 1 for r in range(2, 15) for s in range(4)})
    d = E().evaluate(deck.deal(7))
    assert list(d.quantities()) == [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584], d
    return d.probability(4)


@workload
def hypergeom_2000():
    """Whole hypergeometric pmf: population 2000, 600 marked, draw 400. Check: P(marked drawn >= 130)."""
    return ip.Deck({1: 600, 0: 1400}).deal(400).sum().probability('>=', 130)


@workload
def pokemon_first_turn():
    """60 cards: 12 Basics, 4 targets, 4 searchers, 40 other. Draw 7, redrawing until a Basic; 6 prizes; draw 1. Check:
    P(a target in hand, or a searcher in hand and a target still in the deck)."""
    class E(ip.MultisetEvaluator):
        def initial_state(self, order, outcomes, *sizes): return False, False, False, True
        def next_state(self, state, order, card, counts):
            basic, target, searcher, left = state
            hand, prizes, drawn = counts
            if card == 'B': basic = hand > 0
            if card == 'T': target, left = hand + drawn > 0, prizes < 4
            if card == 'S': searcher = hand + drawn > 0
            return basic, target, searcher, left
        def final_outcome(self, s, *rest): return (s[1] or (s[2] and s[3])) if s[0] else ip.Reroll
    return E()(ip.Deck({'B': 12, 'T': 4, 'S': 4, 'x': 40}).deal((7, 6, 1))).probability(True)
