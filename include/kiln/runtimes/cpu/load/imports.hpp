// The one list of what generated code may take from the process. No other name resolves.
#pragma once

#include <kiln/abi/cpu_libcalls.hpp>
#include <kiln/runtimes/cpu/checked/hooks.hpp>
#include <kiln/runtimes/cpu/run/helpers.hpp>
#include <kiln/runtimes/cpu/run/warp_calls.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::inline KILN_ABI::detail::cpu {

inline std::uintptr_t find_helper(std::string_view name) {
  return find_among({{"__kiln_host_printf", helpers::print},
                     {"__kiln_host_assert", helpers::fail_assertion},
                     {"__kiln_host_fault", helpers::fault},
                     {"__kiln_host_malloc", helpers::allocate},
                     {"__kiln_host_free", helpers::release},
                     {"__kiln_host_clock", helpers::read_clock},
                     {"__kiln_host_sleep", helpers::sleep_for},
                     {"__kiln_host_is_private", helpers::is_private},
                     {"__kiln_host_arrive", helpers::arrive},
                     {"__kiln_host_await", helpers::await},
                     {"__kiln_host_barrier", helpers::barrier},
                     {"__kiln_host_shuffle", helpers::shuffle},
                     {"__kiln_host_ballot", helpers::ballot},
                     {"__kiln_host_active_mask", helpers::active_mask},
                     {"__kiln_host_sync_warp", helpers::sync_warp},
                     {"__kiln_host_warp_put", helpers::warp_put},
                     {"__kiln_host_warp_call", helpers::warp_call},
                     {"__kiln_host_warp_get", helpers::warp_get},
                     {"__kiln_host_yield", helpers::yield}},
                    name);
}

inline std::uintptr_t find_hook(std::string_view name) {
  using namespace checked;
  constexpr std::string_view prefix = spmd::checked::hook_prefix;
  if (!name.starts_with(prefix)) return 0;
  return find_among({{"access", hooks::access},
                     {"shared_read", hooks::shared_read},
                     {"shared", hooks::shared},
                     {"global", hooks::global},
                     {"outside", hooks::outside},
                     {"extent", hooks::extent},
                     {"declare", hooks::declare},
                     {"enter", hooks::enter},
                     {"leave", hooks::leave},
                     {"acquire", hooks::acquire},
                     {"fence", hooks::fence},
                     {"at", hooks::at},
                     {"argument_access", hooks::argument_access},
                     {"global_value", hooks::global_value},
                     {"load_shadow", hooks::load_shadow},
                     {"store_shadow", hooks::store_shadow},
                     {"copy_shadow", hooks::copy_shadow},
                     {"shared_shadow", hooks::shared_shadow},
                     {"is_tracked", hooks::is_tracked},
                     {"declare_shadow", hooks::declare_shadow},
                     {"offer", hooks::offer},
                     {"receive", hooks::receive},
                     {"use", hooks::use}},
                    name.substr(prefix.size()));
}

// 0 if generated code may not use that name.
inline std::uintptr_t find_import(std::string_view name) {
  for (const auto find : {find_helper, find_hook, find_libcall})
    if (const std::uintptr_t address = find(name)) return address;
  return 0;
}

} // namespace kiln::inline KILN_ABI::detail::cpu
