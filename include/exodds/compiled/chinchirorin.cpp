// Chinchirorin.

#include <exodds/counting.hpp>

#include <exodds/chinchirorin/audit.ipp>
#include <exodds/chinchirorin/banker.ipp>
#include <exodds/chinchirorin/bankroll.ipp>
#include <exodds/chinchirorin/dice.ipp>
#include <exodds/chinchirorin/pot.ipp>
#include <exodds/chinchirorin/round.ipp>
#include <exodds/chinchirorin/strategy.ipp>
#include <exodds/chinchirorin/throw_log.ipp>
#include <exodds/chinchirorin/turn.ipp>
