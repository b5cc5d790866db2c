// Programs that must not compile, one for each macro. With none defined, it compiles.
#include <kiln/kiln.hpp>

using namespace kiln;

void misuse(const Device<Cpu>& cpu, const Object<Cpu>& whole, const Object<Cpu, Relocatable>& part,
            [[maybe_unused]] const Object<Cuda>& whole_for_gpu,
            [[maybe_unused]] const Object<Cuda, Relocatable>& part_for_gpu,
            const Kernel<void(float, float*), Cpu>& kernel, const Buffer<float, Cpu>& buffer) {
  const Module<Cpu> module(cpu, whole);
  Linker<Cpu> linker(cpu.target());
  linker.add(part);
  kernel({1, 1}, 1.F, buffer);
#if defined(LOAD_RELOCATABLE)
  Module(cpu, part);
#elif defined(LINK_FULLY_LINKED)
  linker.add(whole);
#elif defined(LOAD_OTHER_BACK_END)
  Module(cpu, whole_for_gpu);
#elif defined(LINK_OTHER_BACK_END)
  linker.add(part_for_gpu);
#elif defined(DOUBLE_FOR_FLOAT)
  kernel({1, 1}, 0.1, buffer);
#elif defined(CONST_FOR_MUTABLE)
  kernel({1, 1}, 1.F, Buffer<const float, Cpu>(buffer));
#elif defined(REFERENCE_PARAMETER)
  module.kernel<void(int&)>("k");
#endif
}
