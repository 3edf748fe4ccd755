// Keeps a preview on screen for as long as it lives.
#pragma once

#include <functional>
#include <utility>

namespace yunque {

class PreviewHandle {
public:
    PreviewHandle() = default;
    explicit PreviewHandle(std::function<void()> hide) : m_hide(std::move(hide)) {}
    PreviewHandle(PreviewHandle&& other) noexcept : m_hide(std::exchange(other.m_hide, {})) {}

    PreviewHandle& operator=(PreviewHandle&& other) noexcept {
        const PreviewHandle old(std::exchange(m_hide, std::exchange(other.m_hide, {})));
        return *this;
    }

    ~PreviewHandle() {
        if (m_hide) {
            m_hide();
        }
    }

private:
    std::function<void()> m_hide;
};

} // namespace yunque
