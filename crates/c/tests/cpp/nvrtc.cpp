// Compiles kernel.cu with NVRTC, as a program that makes its kernels when it runs would. It needs
// no GPU, and prints the PTX.
#include <nvrtc.h>

#include <iostream>
#include <string>

int main() {
    const char *options[] = {"-std=c++17", "-arch=sm_80", "-Icrates/c/include",
                             "-Icrates/c/tests/cpp"};
    nvrtcProgram program;
    if (nvrtcCreateProgram(&program, "#include \"kernel.cu\"", "program.cu", 0, nullptr, nullptr) !=
        NVRTC_SUCCESS)
        return 1;
    const bool compiled = nvrtcCompileProgram(program, 4, options) == NVRTC_SUCCESS;

    const auto text = [&](auto get_size, auto get) {
        std::size_t size = 1;
        get_size(program, &size);
        std::string read(size, 0);
        get(program, read.data());
        return read.substr(0, size - 1);
    };
    const std::string log = text(nvrtcGetProgramLogSize, nvrtcGetProgramLog);
    std::cerr << log;
    if (!compiled || !log.empty())
        return 1;
    std::cout << text(nvrtcGetPTXSize, nvrtcGetPTX);
}
