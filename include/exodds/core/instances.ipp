// The common instantiations, which the compiled library holds. Its source includes this a second time, to
// define them.

namespace exodds {

EXODDS_INSTANCE class distribution<bool>;
EXODDS_INSTANCE class distribution_builder<bool>;
EXODDS_INSTANCE distribution<bool> certain(bool);
EXODDS_INSTANCE distribution<bool> weighted(const std::vector<std::pair<bool, rational>>&, const budget&);

EXODDS_INSTANCE class distribution<int>;
EXODDS_INSTANCE class distribution_builder<int>;
EXODDS_INSTANCE distribution<int> certain(int);
EXODDS_INSTANCE distribution<int> weighted(const std::vector<std::pair<int, rational>>&, const budget&);
EXODDS_INSTANCE rational mean(const distribution<int>&);
EXODDS_INSTANCE rational variance(const distribution<int>&);

EXODDS_INSTANCE class distribution<std::int64_t>;
EXODDS_INSTANCE class distribution_builder<std::int64_t>;
EXODDS_INSTANCE distribution<std::int64_t> certain(std::int64_t);
EXODDS_INSTANCE distribution<std::int64_t> weighted(const std::vector<std::pair<std::int64_t, rational>>&,
                                                    const budget&);
EXODDS_INSTANCE rational mean(const distribution<std::int64_t>&);
EXODDS_INSTANCE rational variance(const distribution<std::int64_t>&);

EXODDS_INSTANCE class distribution<rational>;
EXODDS_INSTANCE class distribution_builder<rational>;
EXODDS_INSTANCE distribution<rational> certain(rational);
EXODDS_INSTANCE distribution<rational> weighted(const std::vector<std::pair<rational, rational>>&,
                                                const budget&);
EXODDS_INSTANCE rational mean(const distribution<rational>&);
EXODDS_INSTANCE rational variance(const distribution<rational>&);

EXODDS_INSTANCE odds versus(const distribution<int>&, const distribution<int>&);

} // namespace exodds
