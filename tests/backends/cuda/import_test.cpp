// Object::from_native for NVIDIA: each of nvcc's forms, and bytes that are damaged or for another target.
#include "backends/cuda/nvidia.hpp"

namespace nvidia::import_test {

Object<Cuda> loadable(const std::string& image, const char* arch = "sm_90") {
  return Object<Cuda>::from_native(Target<Cuda>(arch), image, "foreign");
}

TEST_CASE("each of nvcc's outputs becomes a cubin that can be loaded" * doctest::test_suite("slow")) {
  NEED_NVCC();
  for (const std::string& flags : std::vector<std::string>{
           "-ptx -arch=sm_80", "-cubin -arch=sm_90", "-cubin -rdc=true -arch=sm_90",
           "-ltoir -dlto -rdc=true -arch=sm_90", "-c -arch=sm_90", "-fatbin -gencode arch=compute_80,code=compute_80",
           "-fatbin -gencode arch=compute_80,code=compute_80 --compress-mode=speed",
           "-fatbin -rdc=true -gencode arch=compute_90,code=lto_90"}) {
    CAPTURE(flags);
    const Object<Cuda> object = loadable(made_by_nvcc(saxpy, flags));
    CHECK(text_of(object).starts_with("\177ELF"));
    CHECK(names(object.defined()) == "saxpy(int, float, float const*, float*)");
  }
}

TEST_CASE("the best entry of a fatbin is taken" * doctest::test_suite("slow")) {
  NEED_NVCC();
  const std::string fatbin = made_by_nvcc(
      saxpy, "-fatbin -gencode arch=compute_80,code=sm_80 -gencode 'arch=compute_90,code=[sm_90,compute_90]'");
  CHECK(has(fatbin, text_of(loadable(fatbin, "sm_86"))));
  CHECK(has(fatbin, text_of(loadable(fatbin, "sm_90"))));
  CHECK(has(text_of(loadable(fatbin, "compute_100")), ".target sm_90"));
  CHECK_NOTHROW(linked({Part::from_native(Target<Cuda>("sm_90"), fatbin)}));
  CHECK_THROWS_SAYING(loadable(fatbin, "sm_75"), FormatError, "another target", "sm_80, ", "sm_75");
  CHECK_THROWS_SAYING(loadable(fatbin.substr(0, fatbin.size() / 2)), FormatError, "cut or damaged");
}

TEST_CASE("NVIDIA code for another target, cut or damaged is a FormatError that says which") {
  NEED_NVRTC();
  const std::string cubin = text_of(whole(saxpy)), ptx = ptx_of(saxpy), ir = text_of(part(saxpy, {.lto = true}));
  CHECK(text_of(loadable(cubin)) == cubin);
  for (const std::string& image : {cubin, ptx, ir}) {
    CHECK_THROWS_SAYING(loadable(image, "sm_80"), FormatError, "another target", "sm_90");
    CHECK_THROWS_SAYING(loadable(image.substr(0, image.size() * 2 / 3)), FormatError, "damaged");
  }
  CHECK_THROWS_SAYING(loadable(cubin, "compute_90"), FormatError, "another target");
  CHECK_THROWS_SAYING(loadable(text_of(whole(saxpy, {}, "sm_90a"))), FormatError, "sm_90a");
  CHECK_THROWS_SAYING(loadable(read_text("/bin/true")), FormatError, "another target");
  CHECK_THROWS_SAYING(loadable(saxpy), FormatError, "PTX, a cubin");
  CHECK_THROWS_SAYING(loadable(".version 99.0\n.target sm_90\n.address_size 64\n"), FormatError, "too new");
  CHECK_THROWS_SAYING(linked({Part::from_native(Target<Cuda>("sm_90"), cubin), part("")}), LinkError, "-rdc=true");
}

TEST_CASE("PTX whose only reference to an undefined function is never called does not link") {
  std::string ptx = ptx_that_calls("missing");
  ptx.replace(ptx.find(".entry"), 6, ".func");
  CHECK(faults_of([&] { loadable(ptx); }) == "missing; ; ");
  NEED_NVRTC();
  CHECK(faults_of([&] { linked({Part::from_native(Target<Cuda>("sm_90"), ptx), part(saxpy)}); }) == "missing; ; ");
}

} // namespace nvidia::import_test
