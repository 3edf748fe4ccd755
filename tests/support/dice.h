// Seeded choices that are the same on every platform, which the standard distributions are not.
#pragma once

#include <initializer_list>
#include <random>
#include <vector>

namespace yunque::test {

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    int between(int low, int high) {
        return low + static_cast<int>(m_engine() % static_cast<unsigned>(high - low + 1));
    }

    double number(int low, int high) { return between(low, high); }

    bool oneIn(int times) { return between(1, times) == 1; }

    template <class T>
    T pick(const std::vector<T>& list) {
        return list[m_engine() % list.size()];
    }

    template <class T>
    T pick(std::initializer_list<T> list) {
        return pick(std::vector<T>(list));
    }

private:
    std::mt19937 m_engine;
};

} // namespace yunque::test
