// The common instantiations, which the compiled library holds. Its source includes this a second time, to
// define them.

namespace exodds {

EXODDS_INSTANCE distribution<int> sum(const distribution<int>&, const distribution<int>&, const budget&);
EXODDS_INSTANCE distribution<int> subtract(const distribution<int>&, const distribution<int>&, const budget&);
EXODDS_INSTANCE distribution<int> multiply(const distribution<int>&, const distribution<int>&, const budget&);
EXODDS_INSTANCE distribution<int> sum(const distribution<int>&, int, const budget&);
EXODDS_INSTANCE distribution<int> sum(const distribution<int>&, std::int64_t, const budget&);

EXODDS_INSTANCE distribution<std::int64_t> sum(const distribution<std::int64_t>&,
                                               const distribution<std::int64_t>&, const budget&);
EXODDS_INSTANCE distribution<std::int64_t> subtract(const distribution<std::int64_t>&,
                                                    const distribution<std::int64_t>&, const budget&);
EXODDS_INSTANCE distribution<std::int64_t> multiply(const distribution<std::int64_t>&,
                                                    const distribution<std::int64_t>&, const budget&);
EXODDS_INSTANCE distribution<std::int64_t> sum(const distribution<std::int64_t>&, int, const budget&);
EXODDS_INSTANCE distribution<std::int64_t> sum(const distribution<std::int64_t>&, std::int64_t,
                                               const budget&);

EXODDS_INSTANCE class dice_pool<int>;
EXODDS_INSTANCE dice_pool<int> pool(const distribution<int>&, int);

} // namespace exodds
