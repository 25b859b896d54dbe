#pragma once

// Chinchirorin, also played as Cee-lo: three dice in a bowl.

#include <exodds/chinchirorin/banker.hpp>
#include <exodds/chinchirorin/bankroll.hpp>
#include <exodds/chinchirorin/dice.hpp>
#include <exodds/chinchirorin/hand.hpp>
#include <exodds/chinchirorin/pot.hpp>
#include <exodds/chinchirorin/round.hpp>
#include <exodds/chinchirorin/rules.hpp>
#include <exodds/chinchirorin/settings.hpp>
#include <exodds/chinchirorin/settle.hpp>
#include <exodds/chinchirorin/strategy.hpp>
#include <exodds/chinchirorin/turn.hpp>
#include <exodds/core.hpp>
#include <exodds/counting/dice.hpp>
#include <exodds/counting/sums.hpp>
