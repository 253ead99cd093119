<?xml version="1.0"?>
<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType><height>20</height><width>36</width>
<stageParams><boostType>GAB</boostType></stageParams>
<featureParams><maxCatCount>0</maxCatCount><mode>ALL</mode></featureParams>
<stages>
<_><stageThreshold>-1.131701e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 0 -1.848085e-02 0 -1 1 -8.619192e-03 -2 -3 2 -2.319172e-02</internalNodes><leafValues>8.243879e-01 1.904783e-01 4.487520e-01 -5.175178e-01</leafValues></_>
<_><internalNodes>1 2 3 8.944248e-03 0 -1 4 -7.195324e-03 -2 -3 5 8.376155e-02</internalNodes><leafValues>4.462998e-01 -3.695783e-01 6.923240e-01 -3.939606e-01</leafValues></_>
<_><internalNodes>1 2 6 -1.042140e-02 0 -1 7 -8.835449e-02 -2 -3 8 9.206468e-04</internalNodes><leafValues>-6.346278e-01 6.705511e-01 -3.015084e-01 4.135017e-01</leafValues></_>
<_><internalNodes>1 2 9 5.679148e-03 0 -1 10 -6.835434e-03 -2 -3 11 7.519187e-02</internalNodes><leafValues>4.681750e-01 -3.353513e-01 3.318925e-01 7.548386e-01</leafValues></_>
<_><internalNodes>1 2 12 8.604734e-03 0 -1 13 -5.891420e-03 -2 -3 14 -1.559639e-02</internalNodes><leafValues>5.272870e-01 -2.743718e-01 -4.219604e-01 6.614819e-01</leafValues></_>
<_><internalNodes>1 2 15 8.908963e-03 0 -1 16 7.326240e-03 -2 -3 17 9.763591e-03</internalNodes><leafValues>-2.691275e-01 3.753062e-01 9.521283e-02 6.250036e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.129106e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 18 -7.858417e-03 0 -1 19 -2.133962e-02 -2 -3 20 -8.991157e-03</internalNodes><leafValues>8.023274e-01 2.483712e-01 4.994772e-01 -2.627210e-01</leafValues></_>
<_><internalNodes>1 2 21 1.237598e-02 0 -1 22 -9.167966e-03 -2 -3 23 7.464151e-02</internalNodes><leafValues>4.428618e-01 -2.910662e-01 6.466116e-01 -2.330547e-01</leafValues></_>
<_><internalNodes>1 2 24 7.871011e-03 0 -1 25 2.894255e-02 -2 -3 26 2.162146e-02</internalNodes><leafValues>-3.238036e-01 2.773587e-01 6.031056e-01 -1.866543e-01</leafValues></_>
<_><internalNodes>1 2 27 -4.189149e-03 0 -1 28 -2.981944e-03 -2 -3 29 4.094094e-03</internalNodes><leafValues>6.550227e-01 1.891561e-01 -3.022070e-01 4.627899e-01</leafValues></_>
<_><internalNodes>1 2 30 3.886344e-02 0 -1 31 1.721922e-02 -2 -3 32 1.364801e-02</internalNodes><leafValues>-2.698239e-01 3.697345e-01 -2.703072e-05 5.813523e-01</leafValues></_>
<_><internalNodes>1 2 33 -1.297979e-02 0 -1 34 9.408034e-03 -2 -3 35 -6.363328e-03</internalNodes><leafValues>1.187635e-01 6.220787e-01 3.852468e-01 -2.976158e-01</leafValues></_>
<_><internalNodes>1 2 36 7.821429e-03 0 -1 37 7.804170e-03 -2 -3 38 -1.756882e-03</internalNodes><leafValues>-1.836910e-01 4.205142e-01 7.222592e-01 1.506105e-01</leafValues></_>
<_><internalNodes>1 2 39 9.359553e-03 0 -1 40 4.097202e-03 -2 -3 41 -1.780419e-02</internalNodes><leafValues>-1.740804e-01 3.559125e-01 -5.520473e-01 4.097613e-01</leafValues></_>
<_><internalNodes>1 2 42 3.904412e-02 0 -1 43 2.969880e-03 -2 -3 44 4.506914e-03</internalNodes><leafValues>-2.437360e-01 2.115043e-01 2.887892e-01 -3.012773e-01</leafValues></_>
<_><internalNodes>1 2 45 -6.302783e-03 0 -1 46 2.178648e-02 -2 -3 47 -5.957864e-03</internalNodes><leafValues>4.196727e-01 -3.643951e-01 3.256744e-01 -1.851791e-01</leafValues></_>
<_><internalNodes>1 2 48 -6.175971e-03 0 -1 49 1.054938e-02 -2 -3 50 -8.330120e-03</internalNodes><leafValues>5.367739e-01 -3.751819e-01 5.154001e-01 -1.426160e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.166456e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 51 -1.519471e-02 0 -1 52 1.077515e-01 -2 -3 53 2.509897e-03</internalNodes><leafValues>7.427424e-01 -3.716216e-01 -2.499329e-01 4.522470e-01</leafValues></_>
<_><internalNodes>1 2 54 3.921539e-03 0 -1 55 -3.005145e-03 -2 -3 56 8.448062e-03</internalNodes><leafValues>3.422197e-01 -1.043231e-01 -4.756667e-01 3.463006e-01</leafValues></_>
<_><internalNodes>1 2 57 9.599748e-03 0 -1 58 -1.350649e-02 -2 -3 59 6.358413e-03</internalNodes><leafValues>3.806675e-01 -2.834075e-01 2.427484e-01 7.643144e-01</leafValues></_>
<_><internalNodes>1 2 60 2.511751e-03 0 -1 61 -8.713381e-04 -2 -3 62 1.156380e-02</internalNodes><leafValues>2.381108e-01 -2.409352e-01 3.286864e-01 8.591042e-01</leafValues></_>
<_><internalNodes>1 2 63 8.882535e-03 0 -1 64 -5.977969e-03 -2 -3 65 9.197981e-03</internalNodes><leafValues>4.086983e-01 -2.574944e-01 1.029690e-01 6.651499e-01</leafValues></_>
<_><internalNodes>1 2 66 2.043733e-03 0 -1 67 -2.955857e-03 -2 -3 68 -2.626535e-02</internalNodes><leafValues>3.739114e-01 -2.269836e-01 -1.957377e-01 4.616370e-01</leafValues></_>
<_><internalNodes>1 2 69 -4.369926e-03 0 -1 70 -7.375647e-03 -2 -3 71 3.913083e-03</internalNodes><leafValues>7.059064e-01 3.059950e-01 -1.636703e-01 3.106614e-01</leafValues></_>
<_><internalNodes>1 2 72 -5.630688e-03 0 -1 73 -3.962875e-03 -2 -3 74 -3.879280e-02</internalNodes><leafValues>5.562023e-01 9.216772e-02 4.495136e-01 -1.563852e-01</leafValues></_>
<_><internalNodes>1 2 75 -5.238294e-03 0 -1 76 6.877939e-02 -2 -3 77 3.543370e-03</internalNodes><leafValues>3.249127e-01 7.491895e-01 -1.669227e-01 2.836467e-01</leafValues></_>
<_><internalNodes>1 2 78 8.559794e-02 0 -1 79 2.604342e-02 -2 -3 80 -6.496609e-02</internalNodes><leafValues>-2.378384e-01 1.956984e-01 4.934600e-01 7.783366e-02</leafValues></_>
<_><internalNodes>1 2 81 -7.005407e-03 0 -1 82 -3.487842e-02 -2 -3 83 5.475726e-02</internalNodes><leafValues>-6.349700e-01 5.534879e-01 1.004619e-02 -5.423501e-01</leafValues></_>
<_><internalNodes>1 2 84 1.065542e-02 0 -1 85 2.990518e-03 -2 -3 86 -2.090104e-02</internalNodes><leafValues>-2.024087e-01 1.388100e-01 -6.193973e-01 3.007354e-01</leafValues></_>
<_><internalNodes>1 2 87 -9.490811e-03 0 -1 88 -4.187506e-05 -2 -3 89 -9.220118e-02</internalNodes><leafValues>7.252766e-01 1.533210e-01 2.894867e-01 -1.330656e-01</leafValues></_>
<_><internalNodes>1 2 90 3.523414e-03 0 -1 91 5.088741e-03 -2 -3 92 5.773398e-04</internalNodes><leafValues>-1.950886e-01 2.300975e-01 4.238682e-01 -1.347987e-01</leafValues></_>
<_><internalNodes>1 2 93 -1.808096e-03 0 -1 94 4.707033e-03 -2 -3 95 1.681282e-01</internalNodes><leafValues>3.115122e-01 -3.683036e-01 -1.416351e-01 2.798454e-01</leafValues></_>
<_><internalNodes>1 2 96 1.920758e-02 0 -1 97 3.405125e-03 -2 -3 98 -7.611345e-02</internalNodes><leafValues>-2.404531e-01 1.043549e-01 -5.216133e-01 2.104015e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.168829e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 99 -1.082870e-02 0 -1 100 -1.533497e-02 -2 -3 101 7.767139e-03</internalNodes><leafValues>6.548456e-01 1.312154e-01 -2.869286e-01 4.054054e-01</leafValues></_>
<_><internalNodes>1 2 102 -5.160132e-04 0 -1 103 6.810173e-03 -2 -3 104 -2.034728e-03</internalNodes><leafValues>6.710623e-02 6.250406e-01 -2.853212e-02 -4.370810e-01</leafValues></_>
<_><internalNodes>1 2 105 1.060294e-02 0 -1 106 -6.621281e-03 -2 -3 107 1.262801e-02</internalNodes><leafValues>3.635126e-01 -1.890643e-01 3.157202e-01 7.389489e-01</leafValues></_>
<_><internalNodes>1 2 108 2.131237e-02 0 -1 109 -7.596776e-03 -2 -3 110 5.108827e-02</internalNodes><leafValues>4.871694e-01 -1.374004e-01 6.258249e-01 3.600092e-03</leafValues></_>
<_><internalNodes>1 2 111 7.434603e-03 0 -1 112 -1.989547e-03 -2 -3 113 3.012912e-02</internalNodes><leafValues>3.918933e-01 -1.954733e-01 1.091347e-01 5.821904e-01</leafValues></_>
<_><internalNodes>1 2 114 -3.024875e-03 0 -1 115 -8.263099e-03 -2 -3 116 4.329513e-03</internalNodes><leafValues>5.926547e-01 5.336727e-02 -2.628525e-01 3.020358e-01</leafValues></_>
<_><internalNodes>1 2 117 1.268743e-02 0 -1 118 6.156630e-03 -2 -3 119 -2.450195e-02</internalNodes><leafValues>-1.534915e-01 3.518322e-01 -1.132349e-01 4.488241e-01</leafValues></_>
<_><internalNodes>1 2 120 1.932957e-02 0 -1 121 -3.885409e-02 -2 -3 122 -1.871622e-03</internalNodes><leafValues>3.787973e-01 -2.126887e-01 5.577872e-01 -1.321506e-01</leafValues></_>
<_><internalNodes>1 2 123 -6.739079e-03 0 -1 124 4.222312e-03 -2 -3 125 -1.774246e-02</internalNodes><leafValues>4.134910e-01 -2.543377e-01 3.642301e-01 -1.550728e-01</leafValues></_>
<_><internalNodes>1 2 126 -1.461362e-03 0 -1 127 -1.229695e-02 -2 -3 128 8.543799e-03</internalNodes><leafValues>-3.454966e-01 1.926040e-01 -3.555233e-01 5.027428e-02</leafValues></_>
<_><internalNodes>1 2 129 -1.356415e-02 0 -1 130 1.000859e-03 -2 -3 131 1.202246e-03</internalNodes><leafValues>-8.686578e-02 3.586734e-01 -2.325285e-01 1.609764e-01</leafValues></_>
<_><internalNodes>1 2 132 -9.687249e-03 0 -1 133 7.494402e-04 -2 -3 134 -3.110371e-02</internalNodes><leafValues>6.890923e-01 1.583144e-01 -5.132236e-01 -1.082735e-02</leafValues></_>
<_><internalNodes>1 2 135 5.682943e-03 0 -1 136 -1.583008e-01 -2 -3 137 3.545232e-03</internalNodes><leafValues>2.816144e-01 -1.532434e-01 1.627222e-01 6.615933e-01</leafValues></_>
<_><internalNodes>1 2 138 8.517350e-03 0 -1 139 -4.788458e-03 -2 -3 140 5.911720e-02</internalNodes><leafValues>2.645942e-01 -1.207705e-01 6.208614e-01 -2.746193e-01</leafValues></_>
<_><internalNodes>1 2 141 1.026079e-01 0 -1 142 -2.623032e-03 -2 -3 143 -8.832203e-03</internalNodes><leafValues>1.522551e-01 -2.236758e-01 -1.946679e-01 4.225123e-01</leafValues></_>
<_><internalNodes>1 2 144 -1.965805e-03 0 -1 145 -3.628176e-03 -2 -3 146 -1.733784e-02</internalNodes><leafValues>-2.572326e-01 5.303471e-01 -4.066635e-01 -7.485693e-03</leafValues></_>
<_><internalNodes>1 2 147 1.192211e-02 0 -1 148 -9.778141e-03 -2 -3 149 -7.946441e-03</internalNodes><leafValues>2.926757e-01 -8.800662e-02 -3.610059e-01 6.220932e-01</leafValues></_>
<_><internalNodes>1 2 150 -4.318610e-04 0 -1 151 -2.365213e-03 -2 -3 152 -3.323781e-03</internalNodes><leafValues>-3.096331e-01 2.073002e-01 3.898567e-01 -1.092181e-01</leafValues></_>
<_><internalNodes>1 2 153 -1.807413e-02 0 -1 154 -1.629150e-03 -2 -3 155 3.896653e-02</internalNodes><leafValues>3.192670e-01 -5.920725e-01 7.290249e-02 -4.806885e-01</leafValues></_>
<_><internalNodes>1 2 156 7.798064e-03 0 -1 157 2.652087e-02 -2 -3 158 3.351774e-02</internalNodes><leafValues>-1.405003e-01 1.353064e-01 4.184791e-01 -2.749570e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.086513e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 159 -9.338273e-03 0 -1 160 -4.604535e-03 -2 -3 161 -1.812997e-03</internalNodes><leafValues>7.668833e-01 2.136750e-01 5.061040e-01 -1.610062e-01</leafValues></_>
<_><internalNodes>1 2 162 9.497349e-03 0 -1 163 8.379936e-03 -2 -3 164 1.021117e-02</internalNodes><leafValues>-1.392388e-01 4.773615e-01 6.864598e-01 -3.652915e-02</leafValues></_>
<_><internalNodes>1 2 165 4.245676e-02 0 -1 166 -5.774606e-03 -2 -3 167 -2.133970e-02</internalNodes><leafValues>4.975262e-01 -3.381825e-02 -2.379489e-01 -7.019930e-01</leafValues></_>
<_><internalNodes>1 2 168 2.725418e-02 0 -1 169 9.037774e-03 -2 -3 170 -1.482787e-02</internalNodes><leafValues>4.614859e-03 5.020291e-01 1.387471e-01 -4.483639e-01</leafValues></_>
<_><internalNodes>1 2 171 -5.585306e-03 0 -1 172 1.238544e-02 -2 -3 173 -8.351307e-03</internalNodes><leafValues>3.756472e-01 -4.103625e-01 3.983664e-01 -1.707752e-01</leafValues></_>
<_><internalNodes>1 2 174 5.772257e-02 0 -1 175 1.420127e-02 -2 -3 176 1.177374e-02</internalNodes><leafValues>-1.413467e-01 4.706898e-01 2.549538e-02 6.156939e-01</leafValues></_>
<_><internalNodes>1 2 177 -5.375426e-03 0 -1 178 -1.521243e-02 -2 -3 179 1.944675e-02</internalNodes><leafValues>-3.471315e-01 4.447213e-01 -1.769045e-01 3.205641e-01</leafValues></_>
<_><internalNodes>1 2 180 3.970035e-03 0 -1 181 -4.107557e-03 -2 -3 182 -1.032451e-02</internalNodes><leafValues>1.835274e-01 -2.054164e-01 5.042135e-01 8.255627e-02</leafValues></_>
<_><internalNodes>1 2 183 1.398259e-03 0 -1 184 1.654503e-03 -2 -3 185 2.137498e-02</internalNodes><leafValues>-2.382769e-01 2.243567e-01 2.966743e-01 -4.211037e-01</leafValues></_>
<_><internalNodes>1 2 186 -7.113933e-03 0 -1 187 6.546753e-03 -2 -3 188 6.674737e-03</internalNodes><leafValues>4.534985e-01 -4.786002e-02 -9.302216e-03 -3.627242e-01</leafValues></_>
<_><internalNodes>1 2 189 -8.135610e-04 0 -1 190 -6.090903e-04 -2 -3 191 5.162587e-03</internalNodes><leafValues>-2.467273e-02 3.936283e-01 -1.411767e-01 5.970046e-01</leafValues></_>
<_><internalNodes>1 2 192 -4.091169e-03 0 -1 193 9.231370e-03 -2 -3 194 -8.051759e-03</internalNodes><leafValues>1.118343e-01 5.694324e-01 -3.469788e-01 -2.217418e-03</leafValues></_>
<_><internalNodes>1 2 195 9.170933e-03 0 -1 196 1.126335e-02 -2 -3 197 -2.101869e-02</internalNodes><leafValues>-1.884733e-01 1.192578e-01 -3.494405e-02 5.135766e-01</leafValues></_>
<_><internalNodes>1 2 198 1.117967e-02 0 -1 199 6.344760e-03 -2 -3 200 -7.982749e-03</internalNodes><leafValues>-7.951943e-02 3.457276e-01 -6.291260e-02 6.306782e-01</leafValues></_>
<_><internalNodes>1 2 201 -1.950683e-02 0 -1 202 -1.648123e-02 -2 -3 203 -1.733912e-02</internalNodes><leafValues>5.654594e-01 5.682646e-02 1.504190e-01 -1.484905e-01</leafValues></_>
<_><internalNodes>1 2 204 1.831942e-03 0 -1 205 1.227647e-01 -2 -3 206 -4.047934e-02</internalNodes><leafValues>-2.633937e-01 2.572838e-01 4.000957e-01 1.975753e-02</leafValues></_>
<_><internalNodes>1 2 207 8.812883e-03 0 -1 208 3.770064e-04 -2 -3 209 4.249287e-02</internalNodes><leafValues>-9.402871e-02 1.520610e-01 5.333997e-01 -6.991926e-01</leafValues></_>
<_><internalNodes>1 2 210 -8.111956e-03 0 -1 211 9.157337e-03 -2 -3 212 5.667233e-02</internalNodes><leafValues>1.020220e-02 4.412307e-01 -4.106520e-02 -6.030198e-01</leafValues></_>
<_><internalNodes>1 2 213 1.363031e-02 0 -1 214 6.258640e-03 -2 -3 215 -6.309362e-02</internalNodes><leafValues>-1.170754e-01 1.944383e-01 -3.138218e-01 5.943681e-01</leafValues></_>
<_><internalNodes>1 2 216 -1.086260e-02 0 -1 217 2.421616e-02 -2 -3 218 -5.157084e-03</internalNodes><leafValues>5.397650e-01 -6.352289e-01 3.046192e-01 -6.789950e-02</leafValues></_>
<_><internalNodes>1 2 219 6.701863e-04 0 -1 220 1.464042e-03 -2 -3 221 -3.232490e-02</internalNodes><leafValues>-1.334760e-01 1.157874e-01 -3.938677e-01 3.099696e-01</leafValues></_>
<_><internalNodes>1 2 222 1.318236e-03 0 -1 223 -3.317088e-04 -2 -3 224 5.299588e-03</internalNodes><leafValues>-1.740174e-01 1.654034e-01 -6.350432e-02 -4.977285e-01</leafValues></_>
<_><internalNodes>1 2 225 -1.072378e-02 0 -1 226 7.936358e-05 -2 -3 227 5.982702e-03</internalNodes><leafValues>-5.865498e-01 -1.794812e-01 -3.287614e-02 3.378587e-01</leafValues></_>
<_><internalNodes>1 2 228 -4.708158e-03 0 -1 229 1.724468e-02 -2 -3 230 3.140666e-02</internalNodes><leafValues>-8.631156e-02 4.591142e-01 -1.433854e-02 -4.698500e-01</leafValues></_>
<_><internalNodes>1 2 231 -2.032436e-02 0 -1 232 7.217667e-02 -2 -3 233 1.300323e-01</internalNodes><leafValues>2.574238e-01 -4.132043e-01 -1.509189e-01 2.210664e-01</leafValues></_>
<_><internalNodes>1 2 234 1.351457e-02 0 -1 235 2.512244e-04 -2 -3 236 1.319026e-02</internalNodes><leafValues>-6.568003e-02 1.806167e-01 -6.565165e-01 6.553065e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.223906e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 237 -8.944664e-03 0 -1 238 -3.098947e-02 -2 -3 239 -9.057155e-03</internalNodes><leafValues>6.174417e-01 1.296176e-01 4.135903e-01 -1.701644e-01</leafValues></_>
<_><internalNodes>1 2 240 5.916076e-03 0 -1 241 -1.120574e-02 -2 -3 242 1.227784e-02</internalNodes><leafValues>4.284364e-01 -1.808847e-01 3.975229e-01 -3.897382e-01</leafValues></_>
<_><internalNodes>1 2 243 4.881688e-02 0 -1 244 -4.473617e-02 -2 -3 245 -2.824309e-02</internalNodes><leafValues>9.475218e-02 -2.749973e-01 7.609724e-01 1.956536e-01</leafValues></_>
<_><internalNodes>1 2 246 -1.618589e-03 0 -1 247 5.207726e-03 -2 -3 248 -5.836132e-03</internalNodes><leafValues>4.595602e-01 5.375611e-03 3.862676e-01 -1.118676e-01</leafValues></_>
<_><internalNodes>1 2 249 5.927704e-03 0 -1 250 1.857733e-02 -2 -3 251 -6.391876e-02</internalNodes><leafValues>-1.670020e-01 2.162266e-01 -5.659859e-01 3.953530e-01</leafValues></_>
<_><internalNodes>1 2 252 2.075680e-02 0 -1 253 -7.244298e-02 -2 -3 254 1.251238e-02</internalNodes><leafValues>8.643289e-02 -3.240993e-01 8.547404e-02 6.326509e-01</leafValues></_>
<_><internalNodes>1 2 255 -6.756345e-03 0 -1 256 5.327638e-02 -2 -3 257 -7.539671e-03</internalNodes><leafValues>3.396222e-01 -5.092682e-01 2.427232e-01 -1.421759e-01</leafValues></_>
<_><internalNodes>1 2 258 -5.729913e-03 0 -1 259 1.087650e-02 -2 -3 260 3.262266e-02</internalNodes><leafValues>4.155548e-01 -6.377518e-01 1.745566e-02 -4.372755e-01</leafValues></_>
<_><internalNodes>1 2 261 -1.448262e-02 0 -1 262 3.519051e-02 -2 -3 263 -2.096287e-03</internalNodes><leafValues>-1.356467e-02 5.650702e-01 4.424872e-01 -1.317723e-01</leafValues></_>
<_><internalNodes>1 2 264 -6.846271e-02 0 -1 265 3.621232e-02 -2 -3 266 1.955298e-02</internalNodes><leafValues>1.540401e-01 7.230530e-01 -1.185593e-02 -4.260401e-01</leafValues></_>
<_><internalNodes>1 2 267 -1.237872e-02 0 -1 268 9.210360e-02 -2 -3 269 4.176880e-03</internalNodes><leafValues>4.722873e-01 -1.944313e-01 -1.188828e-01 2.958877e-01</leafValues></_>
<_><internalNodes>1 2 270 -1.309922e-02 0 -1 271 2.011612e-02 -2 -3 272 -7.952372e-03</internalNodes><leafValues>4.139739e-01 -5.825253e-01 2.580603e-01 -1.345910e-01</leafValues></_>
<_><internalNodes>1 2 273 5.615974e-02 0 -1 274 -2.925064e-02 -2 -3 275 1.529387e-02</internalNodes><leafValues>-5.112566e-01 -5.909605e-02 2.789087e-01 -2.474700e-01</leafValues></_>
<_><internalNodes>1 2 276 1.512839e-03 0 -1 277 -6.666697e-04 -2 -3 278 8.008011e-03</internalNodes><leafValues>1.178655e-01 -2.113109e-01 -1.396922e-02 2.788383e-01</leafValues></_>
<_><internalNodes>1 2 279 -5.030638e-04 0 -1 280 1.522945e-02 -2 -3 281 -8.790838e-04</internalNodes><leafValues>-3.771641e-01 5.316019e-01 2.706639e-01 -1.762690e-02</leafValues></_>
<_><internalNodes>1 2 282 5.563281e-03 0 -1 283 3.414019e-03 -2 -3 284 -9.897459e-03</internalNodes><leafValues>-1.275825e-02 4.754468e-01 5.803084e-01 -3.857549e-01</leafValues></_>
<_><internalNodes>1 2 285 -3.896961e-03 0 -1 286 1.896948e-03 -2 -3 287 -3.811003e-03</internalNodes><leafValues>5.131549e-01 -3.178520e-01 1.647096e-01 -1.222232e-01</leafValues></_>
<_><internalNodes>1 2 288 1.172285e-03 0 -1 289 -1.027934e-03 -2 -3 290 2.719774e-03</internalNodes><leafValues>9.023971e-02 -2.538454e-01 -8.632731e-02 2.435936e-01</leafValues></_>
<_><internalNodes>1 2 291 -2.404738e-01 0 -1 292 -3.244124e-03 -2 -3 293 -1.485280e-03</internalNodes><leafValues>-3.017290e-01 6.401374e-01 2.734277e-01 -1.070100e-01</leafValues></_>
<_><internalNodes>1 2 294 -9.072698e-03 0 -1 295 2.465640e-02 -2 -3 296 3.591883e-04</internalNodes><leafValues>3.907615e-01 -6.081439e-01 -1.240123e-01 1.008089e-01</leafValues></_>
<_><internalNodes>1 2 297 -1.012877e-02 0 -1 298 5.284609e-02 -2 -3 299 -1.159764e-02</internalNodes><leafValues>2.694678e-01 -4.306012e-01 6.157825e-01 -1.004519e-01</leafValues></_>
<_><internalNodes>1 2 300 2.409843e-03 0 -1 301 1.076840e-03 -2 -3 302 7.411056e-03</internalNodes><leafValues>2.678429e-02 -2.693507e-01 4.924664e-01 -8.293419e-01</leafValues></_>
<_><internalNodes>1 2 303 4.613505e-03 0 -1 304 7.788268e-03 -2 -3 305 2.105092e-02</internalNodes><leafValues>-2.963721e-02 -3.904030e-01 3.127491e-01 -2.353353e-01</leafValues></_>
<_><internalNodes>1 2 306 7.846799e-03 0 -1 307 5.551446e-03 -2 -3 308 -9.049373e-03</internalNodes><leafValues>-1.082345e-01 2.529166e-01 -1.592342e-01 4.507354e-01</leafValues></_>
<_><internalNodes>1 2 309 1.369430e-03 0 -1 310 3.737984e-04 -2 -3 311 -1.209335e-02</internalNodes><leafValues>-3.510396e-03 -3.628391e-01 -4.290894e-01 1.539817e-01</leafValues></_>
<_><internalNodes>1 2 312 -1.505367e-03 0 -1 313 1.040613e-01 -2 -3 314 2.159020e-03</internalNodes><leafValues>5.800717e-02 5.018032e-01 -1.615783e-01 2.654214e-01</leafValues></_>
<_><internalNodes>1 2 315 1.020560e-02 0 -1 316 -8.677318e-03 -2 -3 317 -1.237652e-02</internalNodes><leafValues>1.748943e-01 -7.911647e-02 -5.806792e-01 4.410063e-01</leafValues></_>
<_><internalNodes>1 2 318 1.026728e-03 0 -1 319 4.757315e-04 -2 -3 320 1.257993e-02</internalNodes><leafValues>-1.837457e-01 1.531493e-01 1.861177e-01 -2.838626e-01</leafValues></_>
<_><internalNodes>1 2 321 4.671171e-02 0 -1 322 4.347268e-03 -2 -3 323 1.194727e-02</internalNodes><leafValues>-8.620772e-02 1.911100e-01 -8.515580e-01 3.704780e-01</leafValues></_>
<_><internalNodes>1 2 324 -9.406567e-03 0 -1 325 -7.092560e-04 -2 -3 326 -2.283855e-03</internalNodes><leafValues>2.158880e-01 -2.935379e-01 -3.030199e-01 1.008725e-01</leafValues></_>
<_><internalNodes>1 2 327 -1.394786e-03 0 -1 328 -1.578931e-03 -2 -3 329 5.443537e-03</internalNodes><leafValues>4.173571e-01 3.433245e-02 -7.744990e-02 3.707576e-01</leafValues></_>
<_><internalNodes>1 2 330 -7.851573e-04 0 -1 331 -2.527818e-02 -2 -3 332 3.140140e-04</internalNodes><leafValues>-5.570173e-01 1.951514e-01 5.465956e-02 -2.034332e-01</leafValues></_>
<_><internalNodes>1 2 333 -2.291103e-01 0 -1 334 9.436877e-02 -2 -3 335 1.523080e-02</internalNodes><leafValues>6.231886e-01 -2.308492e-01 -1.153955e-01 2.412838e-01</leafValues></_>
<_><internalNodes>1 2 336 -4.564593e-02 0 -1 337 2.226401e-02 -2 -3 338 5.837119e-03</internalNodes><leafValues>5.702084e-02 -5.516590e-01 4.220935e-03 6.163245e-01</leafValues></_>
<_><internalNodes>1 2 339 -1.534315e-03 0 -1 340 2.302232e-02 -2 -3 341 8.730955e-04</internalNodes><leafValues>3.734115e-01 -4.509323e-01 -1.085726e-01 2.169126e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.169177e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 342 -9.033806e-03 0 -1 343 1.689866e-03 -2 -3 344 2.782241e-03</internalNodes><leafValues>6.775040e-01 6.126284e-02 -1.680534e-01 2.106791e-01</leafValues></_>
<_><internalNodes>1 2 345 4.741526e-03 0 -1 346 -2.974177e-03 -2 -3 347 3.037950e-03</internalNodes><leafValues>2.692518e-01 -1.880380e-01 4.375440e-01 -5.369027e-02</leafValues></_>
<_><internalNodes>1 2 348 1.861074e-02 0 -1 349 7.987139e-03 -2 -3 350 -1.383607e-02</internalNodes><leafValues>-1.294602e-01 4.664849e-01 -1.245798e-01 5.381381e-01</leafValues></_>
<_><internalNodes>1 2 351 -2.374513e-03 0 -1 352 -2.925697e-04 -2 -3 353 8.773882e-03</internalNodes><leafValues>-4.547725e-02 5.769608e-01 -8.018589e-02 4.981622e-01</leafValues></_>
<_><internalNodes>1 2 354 4.662528e-02 0 -1 355 -4.878795e-03 -2 -3 356 1.660229e-02</internalNodes><leafValues>4.981707e-01 8.864733e-03 -4.362376e-01 1.502939e-01</leafValues></_>
<_><internalNodes>1 2 357 -7.138000e-03 0 -1 358 -4.090826e-02 -2 -3 359 1.147909e-03</internalNodes><leafValues>-1.932396e-01 4.352167e-01 -1.756766e-01 1.054798e-01</leafValues></_>
<_><internalNodes>1 2 360 8.989297e-03 0 -1 361 -1.012210e-02 -2 -3 362 1.144331e-02</internalNodes><leafValues>1.072763e-01 -1.557635e-01 7.187749e-02 4.341290e-01</leafValues></_>
<_><internalNodes>1 2 363 -1.315047e-03 0 -1 364 2.998472e-03 -2 -3 365 -2.767121e-03</internalNodes><leafValues>3.976724e-01 -2.433647e-01 3.239426e-01 -1.480197e-01</leafValues></_>
<_><internalNodes>1 2 366 -8.120840e-03 0 -1 367 3.022679e-02 -2 -3 368 -6.701396e-03</internalNodes><leafValues>4.462583e-01 -5.163349e-01 3.721758e-01 -9.500753e-02</leafValues></_>
<_><internalNodes>1 2 369 -7.844053e-03 0 -1 370 -3.060677e-02 -2 -3 371 1.536008e-03</internalNodes><leafValues>3.852355e-01 8.094968e-03 -2.633227e-01 3.890418e-02</leafValues></_>
<_><internalNodes>1 2 372 1.771264e-02 0 -1 373 2.273087e-02 -2 -3 374 -3.579173e-02</internalNodes><leafValues>-3.374344e-02 3.204603e-01 -1.429942e-01 -6.815944e-01</leafValues></_>
<_><internalNodes>1 2 375 -1.479261e-02 0 -1 376 5.101047e-02 -2 -3 377 8.932412e-03</internalNodes><leafValues>4.485192e-01 -3.921054e-01 -7.023836e-02 4.652684e-01</leafValues></_>
<_><internalNodes>1 2 378 -2.441047e-04 0 -1 379 -9.915112e-04 -2 -3 380 1.069374e-01</internalNodes><leafValues>-7.325313e-02 3.098652e-01 -1.560128e-01 1.438840e-01</leafValues></_>
<_><internalNodes>1 2 381 -8.081625e-03 0 -1 382 -1.006705e-02 -2 -3 383 -1.266806e-02</internalNodes><leafValues>4.908122e-01 1.055566e-01 -5.904400e-01 -3.264176e-02</leafValues></_>
<_><internalNodes>1 2 384 1.454097e-02 0 -1 385 -5.169538e-04 -2 -3 386 4.339409e-03</internalNodes><leafValues>-2.756572e-01 2.641918e-02 5.108264e-01 -2.802305e-02</leafValues></_>
<_><internalNodes>1 2 387 9.198233e-03 0 -1 388 9.029049e-03 -2 -3 389 -1.006654e-01</internalNodes><leafValues>-1.074301e-01 4.518880e-01 -4.652224e-01 4.043935e-01</leafValues></_>
<_><internalNodes>1 2 390 -1.155789e-02 0 -1 391 -7.508344e-04 -2 -3 392 8.518699e-02</internalNodes><leafValues>3.285384e-02 -5.247621e-01 6.032887e-02 -4.515932e-01</leafValues></_>
<_><internalNodes>1 2 393 5.940272e-03 0 -1 394 -8.208550e-02 -2 -3 395 -5.297366e-04</internalNodes><leafValues>3.134590e-01 -1.184294e-01 -1.109971e-01 3.241403e-01</leafValues></_>
<_><internalNodes>1 2 396 -3.157757e-03 0 -1 397 2.113671e-02 -2 -3 398 2.391837e-04</internalNodes><leafValues>-4.717419e-01 3.509688e-01 1.306181e-01 -1.525104e-01</leafValues></_>
<_><internalNodes>1 2 399 -1.659106e-03 0 -1 400 -2.545127e-02 -2 -3 401 2.166438e-04</internalNodes><leafValues>-2.842727e-01 1.883273e-01 -2.137490e-02 -3.348387e-01</leafValues></_>
<_><internalNodes>1 2 402 -6.598076e-03 0 -1 403 -3.487087e-03 -2 -3 404 -1.561383e-03</internalNodes><leafValues>3.405856e-02 -6.085416e-01 2.589559e-01 -2.315676e-02</leafValues></_>
<_><internalNodes>1 2 405 -3.026068e-03 0 -1 406 1.299702e-02 -2 -3 407 -9.658265e-03</internalNodes><leafValues>-2.785955e-01 7.847943e-01 4.235816e-01 1.330085e-02</leafValues></_>
<_><internalNodes>1 2 408 -8.682806e-03 0 -1 409 -2.216868e-03 -2 -3 410 -1.800059e-03</internalNodes><leafValues>4.581471e-01 6.610910e-02 1.573339e-01 -1.102572e-01</leafValues></_>
<_><internalNodes>1 2 411 4.991674e-04 0 -1 412 -2.222026e-02 -2 -3 413 4.253482e-02</internalNodes><leafValues>-3.675401e-01 -3.510994e-02 2.399509e-01 -6.035133e-01</leafValues></_>
<_><internalNodes>1 2 414 -1.532471e-03 0 -1 415 -5.894735e-03 -2 -3 416 7.227175e-03</internalNodes><leafValues>4.675013e-01 5.089642e-02 -1.706919e-01 5.871336e-02</leafValues></_>
<_><internalNodes>1 2 417 5.222233e-03 0 -1 418 1.344059e-04 -2 -3 419 4.007263e-02</internalNodes><leafValues>-1.671982e-01 1.480705e-01 8.835442e-02 3.858216e-01</leafValues></_>
<_><internalNodes>1 2 420 2.805643e-02 0 -1 421 -1.587525e-03 -2 -3 422 3.287963e-01</internalNodes><leafValues>2.140005e-01 -8.477303e-02 -6.108571e-01 4.313954e-01</leafValues></_>
<_><internalNodes>1 2 423 -5.660005e-03 0 -1 424 7.047336e-03 -2 -3 425 -1.391114e-02</internalNodes><leafValues>4.463644e-01 -4.350991e-01 3.798830e-01 -5.948271e-02</leafValues></_>
<_><internalNodes>1 2 426 -1.132894e-02 0 -1 427 3.557147e-03 -2 -3 428 -2.828226e-03</internalNodes><leafValues>-3.977521e-01 7.007568e-02 -2.652427e-01 8.196742e-02</leafValues></_>
<_><internalNodes>1 2 429 4.212023e-02 0 -1 430 3.828843e-03 -2 -3 431 6.535406e-03</internalNodes><leafValues>-4.623993e-02 2.136620e-01 -6.266485e-01 6.827456e-01</leafValues></_>
<_><internalNodes>1 2 432 2.252907e-02 0 -1 433 1.814022e-03 -2 -3 434 -1.338285e-02</internalNodes><leafValues>-1.008248e-02 4.097337e-01 5.583100e-01 -5.286412e-01</leafValues></_>
<_><internalNodes>1 2 435 -2.619250e-04 0 -1 436 -2.134708e-02 -2 -3 437 -1.575661e-03</internalNodes><leafValues>-4.412524e-01 1.234682e-01 5.246192e-02 -2.731544e-01</leafValues></_>
<_><internalNodes>1 2 438 -8.889751e-02 0 -1 439 -3.046112e-03 -2 -3 440 2.256185e-04</internalNodes><leafValues>1.859622e-01 -4.066815e-01 -3.489830e-02 2.030762e-01</leafValues></_>
<_><internalNodes>1 2 441 1.884634e-03 0 -1 442 -2.744575e-03 -2 -3 443 8.700870e-03</internalNodes><leafValues>-3.335743e-01 -1.574585e-02 2.562746e-01 -2.808315e-01</leafValues></_>
<_><internalNodes>1 2 444 -5.664132e-04 0 -1 445 -6.532206e-02 -2 -3 446 1.808404e-03</internalNodes><leafValues>2.986308e-01 -3.139297e-01 -6.874417e-02 1.331346e-01</leafValues></_>
<_><internalNodes>1 2 447 2.499160e-04 0 -1 448 -5.031445e-03 -2 -3 449 -3.351618e-02</internalNodes><leafValues>-3.327035e-01 1.057549e-01 1.119903e-01 -3.109332e-01</leafValues></_>
<_><internalNodes>1 2 450 9.495624e-03 0 -1 451 -1.264154e-02 -2 -3 452 -6.904231e-03</internalNodes><leafValues>-3.910173e-01 5.748784e-02 5.219933e-01 -3.498543e-01</leafValues></_>
<_><internalNodes>1 2 453 3.466141e-02 0 -1 454 2.181212e-02 -2 -3 455 -1.951293e-03</internalNodes><leafValues>5.301727e-02 -2.901770e-01 1.417134e-01 -5.133566e-01</leafValues></_>
<_><internalNodes>1 2 456 -1.437866e-03 0 -1 457 -1.670534e-02 -2 -3 458 -1.109883e-02</internalNodes><leafValues>4.445757e-01 9.268231e-02 1.535379e-01 -1.286395e-01</leafValues></_>
<_><internalNodes>1 2 459 1.261906e-03 0 -1 460 5.670785e-04 -2 -3 461 3.322642e-02</internalNodes><leafValues>-1.002029e-01 1.764316e-01 -1.586294e-01 -7.693712e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.196041e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 462 -1.711648e-02 0 -1 463 -6.184577e-04 -2 -3 464 1.361268e-02</internalNodes><leafValues>3.289572e-01 -1.831855e-02 -2.891329e-01 5.584750e-01</leafValues></_>
<_><internalNodes>1 2 465 -6.020262e-03 0 -1 466 -2.727364e-02 -2 -3 467 8.776648e-03</internalNodes><leafValues>5.610422e-01 1.732272e-01 -1.474047e-01 3.775964e-01</leafValues></_>
<_><internalNodes>1 2 468 1.410489e-02 0 -1 469 -1.282073e-02 -2 -3 470 9.997804e-04</internalNodes><leafValues>4.284337e-01 -1.273474e-01 1.779138e-01 6.867704e-01</leafValues></_>
<_><internalNodes>1 2 471 -3.721816e-03 0 -1 472 8.339697e-03 -2 -3 473 5.010587e-03</internalNodes><leafValues>2.360325e-01 7.141105e-01 -2.010915e-01 1.083327e-01</leafValues></_>
<_><internalNodes>1 2 474 5.068988e-03 0 -1 475 4.277620e-03 -2 -3 476 1.730952e-02</internalNodes><leafValues>-1.137426e-01 4.059086e-01 1.354775e-01 6.155690e-01</leafValues></_>
<_><internalNodes>1 2 477 -9.630395e-04 0 -1 478 1.458756e-04 -2 -3 479 -1.281965e-03</internalNodes><leafValues>3.659155e-01 -7.527666e-02 2.011192e-01 -1.848183e-01</leafValues></_>
<_><internalNodes>1 2 480 2.028354e-02 0 -1 481 -2.233555e-03 -2 -3 482 -3.387381e-03</internalNodes><leafValues>3.215514e-01 -1.421835e-01 3.512954e-01 -1.493707e-01</leafValues></_>
<_><internalNodes>1 2 483 -1.416911e-04 0 -1 484 1.724376e-02 -2 -3 485 1.325015e-03</internalNodes><leafValues>-3.457122e-01 3.316698e-02 1.425615e-01 -2.205587e-01</leafValues></_>
<_><internalNodes>1 2 486 7.241203e-03 0 -1 487 -1.796593e-02 -2 -3 488 -1.281807e-02</internalNodes><leafValues>4.923066e-02 -3.092575e-01 2.852412e-01 -5.497615e-02</leafValues></_>
<_><internalNodes>1 2 489 5.683276e-03 0 -1 490 -1.149796e-03 -2 -3 491 6.823442e-02</internalNodes><leafValues>2.621779e-01 -1.997498e-02 -3.421463e-01 1.438119e-01</leafValues></_>
<_><internalNodes>1 2 492 -4.156756e-03 0 -1 493 -1.320228e-02 -2 -3 494 -8.864558e-03</internalNodes><leafValues>-2.313786e-01 5.096506e-01 4.724649e-01 -9.020155e-02</leafValues></_>
<_><internalNodes>1 2 495 6.461163e-02 0 -1 496 -4.275144e-03 -2 -3 497 -8.375425e-04</internalNodes><leafValues>2.761890e-01 -1.249404e-02 -1.566589e-01 -6.534252e-01</leafValues></_>
<_><internalNodes>1 2 498 1.981204e-04 0 -1 499 8.660451e-03 -2 -3 500 3.038358e-02</internalNodes><leafValues>-1.552978e-02 2.136357e-01 -3.840002e-01 9.686606e-02</leafValues></_>
<_><internalNodes>1 2 501 -7.083218e-03 0 -1 502 -4.728490e-03 -2 -3 503 -5.953484e-03</internalNodes><leafValues>-3.015827e-01 3.818688e-01 2.242630e-01 -1.109239e-01</leafValues></_>
<_><internalNodes>1 2 504 2.966276e-04 0 -1 505 9.651102e-03 -2 -3 506 -8.992222e-05</internalNodes><leafValues>-2.209018e-01 6.649255e-02 -4.542589e-02 3.345626e-01</leafValues></_>
<_><internalNodes>1 2 507 5.237269e-03 0 -1 508 -2.789766e-03 -2 -3 509 -1.150566e-03</internalNodes><leafValues>3.976076e-01 -1.076507e-01 -3.106590e-03 2.988776e-01</leafValues></_>
<_><internalNodes>1 2 510 1.851523e-02 0 -1 511 1.584116e-02 -2 -3 512 7.002654e-03</internalNodes><leafValues>-1.165826e-02 2.769140e-01 -4.542326e-01 2.638895e-01</leafValues></_>
<_><internalNodes>1 2 513 8.935051e-04 0 -1 514 1.805583e-03 -2 -3 515 -4.787356e-02</internalNodes><leafValues>-1.851189e-01 7.343089e-02 -3.182225e-01 1.877624e-01</leafValues></_>
<_><internalNodes>1 2 516 7.343341e-03 0 -1 517 5.865271e-02 -2 -3 518 -5.551499e-02</internalNodes><leafValues>-1.134172e-01 1.856626e-01 -3.373231e-01 4.022483e-01</leafValues></_>
<_><internalNodes>1 2 519 -6.602226e-03 0 -1 520 6.852550e-02 -2 -3 521 -1.590355e-01</internalNodes><leafValues>2.728114e-01 -4.230576e-01 2.797322e-01 -1.273537e-01</leafValues></_>
<_><internalNodes>1 2 522 5.365444e-03 0 -1 523 1.143878e-03 -2 -3 524 9.754586e-03</internalNodes><leafValues>-1.081613e-01 1.853258e-01 4.012278e-01 -3.837667e-01</leafValues></_>
<_><internalNodes>1 2 525 -3.006575e-02 0 -1 526 1.482023e-01 -2 -3 527 3.530082e-03</internalNodes><leafValues>-4.874499e-01 1.038305e-01 -3.467873e-03 4.211176e-01</leafValues></_>
<_><internalNodes>1 2 528 5.380093e-04 0 -1 529 1.458756e-04 -2 -3 530 2.110792e-02</internalNodes><leafValues>3.288857e-02 -2.657996e-01 3.134321e-01 -3.429207e-01</leafValues></_>
<_><internalNodes>1 2 531 -8.721184e-03 0 -1 532 -2.537621e-02 -2 -3 533 4.754289e-03</internalNodes><leafValues>-4.269837e-01 3.685420e-01 -9.901678e-02 9.883465e-02</leafValues></_>
<_><internalNodes>1 2 534 3.115144e-01 0 -1 535 -1.571026e-02 -2 -3 536 -3.622364e-02</internalNodes><leafValues>-5.202025e-01 3.596701e-03 -6.811092e-01 5.057537e-01</leafValues></_>
<_><internalNodes>1 2 537 2.463254e-03 0 -1 538 1.931288e-02 -2 -3 539 3.368309e-02</internalNodes><leafValues>-4.879641e-02 5.024610e-01 4.065712e-01 -3.993957e-01</leafValues></_>
<_><internalNodes>1 2 540 -1.845092e-04 0 -1 541 8.979931e-03 -2 -3 542 3.991551e-04</internalNodes><leafValues>-1.449494e-01 -5.246297e-01 1.768992e-01 -1.077491e-01</leafValues></_>
<_><internalNodes>1 2 543 2.307146e-02 0 -1 544 -1.043397e-02 -2 -3 545 -7.441003e-02</internalNodes><leafValues>6.693886e-02 -2.895722e-01 -2.773252e-01 1.790598e-01</leafValues></_>
<_><internalNodes>1 2 546 -6.087320e-02 0 -1 547 4.176671e-03 -2 -3 548 9.078137e-03</internalNodes><leafValues>-8.037865e-02 3.556547e-01 -1.954712e-02 -4.176735e-01</leafValues></_>
<_><internalNodes>1 2 549 5.030553e-03 0 -1 550 2.494154e-02 -2 -3 551 3.084558e-02</internalNodes><leafValues>8.935525e-04 -5.120895e-01 4.932070e-01 -3.972431e-01</leafValues></_>
<_><internalNodes>1 2 552 -3.460582e-04 0 -1 553 -1.344726e-02 -2 -3 554 4.907102e-03</internalNodes><leafValues>-5.388586e-01 3.203962e-01 -1.115910e-01 2.796041e-01</leafValues></_>
<_><internalNodes>1 2 555 8.478944e-05 0 -1 556 -2.349701e-03 -2 -3 557 4.753172e-04</internalNodes><leafValues>2.564399e-01 -4.445883e-03 -3.983335e-01 -6.339810e-02</leafValues></_>
<_><internalNodes>1 2 558 3.047317e-03 0 -1 559 2.853921e-03 -2 -3 560 -5.804464e-03</internalNodes><leafValues>-2.211337e-01 6.127296e-02 -2.779569e-01 1.370654e-01</leafValues></_>
<_><internalNodes>1 2 561 -3.424913e-02 0 -1 562 -5.312979e-03 -2 -3 563 4.537176e-02</internalNodes><leafValues>4.070806e-01 -5.953219e-02 -1.521029e-01 1.522009e-01</leafValues></_>
<_><internalNodes>1 2 564 1.101086e-02 0 -1 565 6.434495e-04 -2 -3 566 -2.456750e-02</internalNodes><leafValues>-1.202775e-01 6.771855e-02 -2.782684e-01 4.014511e-01</leafValues></_>
<_><internalNodes>1 2 567 5.744854e-03 0 -1 568 -7.055065e-03 -2 -3 569 1.164045e-02</internalNodes><leafValues>5.545630e-02 -1.777687e-01 3.924909e-01 -4.174685e-01</leafValues></_>
<_><internalNodes>1 2 570 6.299545e-02 0 -1 571 6.973363e-02 -2 -3 572 7.539796e-02</internalNodes><leafValues>5.092898e-02 -3.382437e-01 -6.586023e-01 3.794665e-01</leafValues></_>
<_><internalNodes>1 2 573 7.139650e-04 0 -1 574 2.320245e-03 -2 -3 575 5.084806e-03</internalNodes><leafValues>-7.234369e-02 3.267445e-01 3.385593e-01 -3.023174e-01</leafValues></_>
<_><internalNodes>1 2 576 7.068933e-04 0 -1 577 -8.667334e-02 -2 -3 578 1.171783e-02</internalNodes><leafValues>5.518776e-01 -7.546718e-02 2.069184e-01 -7.306448e-01</leafValues></_>
<_><internalNodes>1 2 579 -4.478473e-03 0 -1 580 9.586455e-04 -2 -3 581 -5.173766e-03</internalNodes><leafValues>2.908480e-01 -2.184160e-01 3.503676e-01 -8.099090e-02</leafValues></_>
<_><internalNodes>1 2 582 -7.792561e-03 0 -1 583 9.937819e-02 -2 -3 584 1.063632e-02</internalNodes><leafValues>-8.061791e-01 7.125091e-01 3.452144e-02 -6.918175e-01</leafValues></_>
<_><internalNodes>1 2 585 8.002149e-03 0 -1 586 -9.679511e-03 -2 -3 587 1.063102e-02</internalNodes><leafValues>8.018459e-02 -1.490628e-01 5.682668e-02 5.141823e-01</leafValues></_>
<_><internalNodes>1 2 588 -8.444733e-03 0 -1 589 -1.840470e-02 -2 -3 590 2.871701e-02</internalNodes><leafValues>-5.440722e-01 4.147801e-01 8.662712e-03 -4.731455e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.174760e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 591 1.368249e-02 0 -1 592 -1.078556e-02 -2 -3 593 1.820193e-02</internalNodes><leafValues>8.654976e-02 -2.333078e-01 1.204654e-01 8.012275e-01</leafValues></_>
<_><internalNodes>1 2 594 -3.164779e-02 0 -1 595 -2.724447e-03 -2 -3 596 -2.252358e-02</internalNodes><leafValues>4.665702e-01 -6.514898e-02 8.886593e-02 -2.023038e-01</leafValues></_>
<_><internalNodes>1 2 597 7.823327e-04 0 -1 598 -1.629790e-03 -2 -3 599 4.721424e-03</internalNodes><leafValues>3.231821e-01 -1.239257e-01 3.165286e-01 -3.287128e-01</leafValues></_>
<_><internalNodes>1 2 600 1.559677e-02 0 -1 601 2.030794e-03 -2 -3 602 5.770951e-03</internalNodes><leafValues>2.536413e-02 -2.734804e-01 5.698326e-01 -2.826930e-01</leafValues></_>
<_><internalNodes>1 2 603 -1.076518e-03 0 -1 604 1.009115e-03 -2 -3 605 7.735428e-03</internalNodes><leafValues>4.098677e-01 4.368003e-02 -1.382523e-01 2.386853e-01</leafValues></_>
<_><internalNodes>1 2 606 -2.145518e-01 0 -1 607 -2.571775e-03 -2 -3 608 -5.018326e-03</internalNodes><leafValues>6.130047e-01 -1.070952e-01 2.952382e-01 -1.156025e-01</leafValues></_>
<_><internalNodes>1 2 609 -7.978927e-03 0 -1 610 -7.870251e-02 -2 -3 611 -1.238984e-02</internalNodes><leafValues>-5.866124e-01 3.973594e-01 4.844642e-01 -8.626060e-02</leafValues></_>
<_><internalNodes>1 2 612 1.062772e-03 0 -1 613 6.245452e-03 -2 -3 614 5.440539e-03</internalNodes><leafValues>-3.066460e-01 -9.296723e-03 9.169562e-02 6.733308e-01</leafValues></_>
<_><internalNodes>1 2 615 -1.829723e-02 0 -1 616 2.673663e-02 -2 -3 617 -7.706156e-03</internalNodes><leafValues>-4.338427e-01 1.318736e-01 2.675442e-01 -4.097259e-02</leafValues></_>
<_><internalNodes>1 2 618 2.104855e-03 0 -1 619 2.393747e-03 -2 -3 620 -3.993488e-03</internalNodes><leafValues>-9.175704e-02 2.170710e-01 4.962476e-02 5.287048e-01</leafValues></_>
<_><internalNodes>1 2 621 1.125701e-02 0 -1 622 2.161392e-03 -2 -3 623 -1.617588e-04</internalNodes><leafValues>-1.111872e-01 3.245049e-01 -2.322724e-01 2.966447e-01</leafValues></_>
<_><internalNodes>1 2 624 -9.670837e-03 0 -1 625 1.431278e-02 -2 -3 626 9.798160e-04</internalNodes><leafValues>3.097437e-01 -7.257967e-01 -1.196627e-01 1.480922e-01</leafValues></_>
<_><internalNodes>1 2 627 -1.308987e-04 0 -1 628 2.801183e-02 -2 -3 629 1.747302e-04</internalNodes><leafValues>-3.278414e-01 2.249700e-01 1.557217e-01 -1.582753e-01</leafValues></_>
<_><internalNodes>1 2 630 1.294826e-02 0 -1 631 7.960963e-03 -2 -3 632 1.259525e-02</internalNodes><leafValues>-1.683318e-02 3.259288e-01 -5.143742e-01 6.712402e-01</leafValues></_>
<_><internalNodes>1 2 633 -7.548071e-03 0 -1 634 7.308305e-04 -2 -3 635 2.244450e-03</internalNodes><leafValues>2.346208e-01 -2.203371e-01 -2.171597e-01 1.132704e-01</leafValues></_>
<_><internalNodes>1 2 636 -1.014628e-02 0 -1 637 -4.325472e-03 -2 -3 638 -3.205282e-03</internalNodes><leafValues>4.817688e-01 1.277839e-01 1.271635e-01 -1.199155e-01</leafValues></_>
<_><internalNodes>1 2 639 9.902875e-03 0 -1 640 -1.933280e-02 -2 -3 641 -6.173186e-03</internalNodes><leafValues>2.271379e-01 -2.401424e-02 1.429210e-01 -3.775047e-01</leafValues></_>
<_><internalNodes>1 2 642 8.509315e-03 0 -1 643 1.413038e-02 -2 -3 644 -7.971298e-02</internalNodes><leafValues>-2.392654e-02 -4.845966e-01 -5.736590e-01 3.606571e-01</leafValues></_>
<_><internalNodes>1 2 645 -3.719361e-02 0 -1 646 -1.072346e-02 -2 -3 647 -6.699701e-04</internalNodes><leafValues>3.279637e-01 -5.691202e-02 2.651163e-01 -1.004871e-01</leafValues></_>
<_><internalNodes>1 2 648 1.271592e-03 0 -1 649 -1.482949e-04 -2 -3 650 4.302311e-02</internalNodes><leafValues>1.044672e-01 -1.648100e-01 2.006780e-01 -3.144634e-01</leafValues></_>
<_><internalNodes>1 2 651 -9.155618e-03 0 -1 652 -3.637114e-02 -2 -3 653 6.378128e-03</internalNodes><leafValues>-6.512016e-01 3.031907e-01 -8.667528e-02 1.784097e-01</leafValues></_>
<_><internalNodes>1 2 654 -2.478737e-02 0 -1 655 -1.534225e-02 -2 -3 656 4.400098e-02</internalNodes><leafValues>-2.028168e-03 -6.732574e-01 5.303056e-02 -3.950897e-01</leafValues></_>
<_><internalNodes>1 2 657 -4.847589e-03 0 -1 658 -2.093921e-03 -2 -3 659 -2.146084e-03</internalNodes><leafValues>5.223057e-02 -4.065849e-01 2.409319e-01 -1.746886e-02</leafValues></_>
<_><internalNodes>1 2 660 -1.977981e-02 0 -1 661 3.819297e-03 -2 -3 662 -6.542134e-03</internalNodes><leafValues>-5.207109e-01 2.429630e-01 2.226647e-01 -4.898507e-02</leafValues></_>
<_><internalNodes>1 2 663 1.165605e-01 0 -1 664 -1.018692e-01 -2 -3 665 4.475322e-03</internalNodes><leafValues>1.577050e-01 -1.245931e-01 -3.364020e-02 4.676559e-01</leafValues></_>
<_><internalNodes>1 2 666 -1.042286e-02 0 -1 667 -7.127379e-03 -2 -3 668 -1.593498e-03</internalNodes><leafValues>5.168251e-01 1.030658e-01 -2.705371e-01 3.497206e-03</leafValues></_>
<_><internalNodes>1 2 669 -2.941418e-03 0 -1 670 1.148835e-02 -2 -3 671 1.635332e-02</internalNodes><leafValues>6.660069e-01 9.095043e-02 -5.663634e-02 4.070720e-01</leafValues></_>
<_><internalNodes>1 2 672 4.271843e-02 0 -1 673 7.057365e-03 -2 -3 674 -7.054191e-02</internalNodes><leafValues>5.917979e-02 -3.028804e-01 2.863162e-01 -5.988865e-01</leafValues></_>
<_><internalNodes>1 2 675 6.090006e-03 0 -1 676 -1.494599e-03 -2 -3 677 3.813571e-02</internalNodes><leafValues>-3.332839e-01 -9.554223e-03 4.809776e-02 4.915089e-01</leafValues></_>
<_><internalNodes>1 2 678 -1.872437e-02 0 -1 679 -5.311056e-04 -2 -3 680 -2.533655e-03</internalNodes><leafValues>3.269366e-01 -2.424232e-02 2.225099e-01 -1.254453e-01</leafValues></_>
<_><internalNodes>1 2 681 5.644783e-04 0 -1 682 -5.817215e-03 -2 -3 683 6.381492e-04</internalNodes><leafValues>2.477620e-01 -7.524514e-02 3.691930e-01 -2.242520e-01</leafValues></_>
<_><internalNodes>1 2 684 3.461930e-02 0 -1 685 -4.465562e-04 -2 -3 686 2.926976e-03</internalNodes><leafValues>-3.354992e-01 -2.434898e-03 -6.258994e-02 4.308013e-01</leafValues></_>
<_><internalNodes>1 2 687 -1.191600e-02 0 -1 688 -4.160337e-03 -2 -3 689 1.024698e-02</internalNodes><leafValues>4.339802e-01 5.366987e-02 -8.196663e-02 2.062309e-01</leafValues></_>
<_><internalNodes>1 2 690 5.865784e-03 0 -1 691 -1.218349e-03 -2 -3 692 4.850028e-04</internalNodes><leafValues>3.746344e-01 -1.192074e-02 3.136208e-02 -4.739636e-01</leafValues></_>
<_><internalNodes>1 2 693 -5.804622e-02 0 -1 694 3.642307e-02 -2 -3 695 3.209999e-03</internalNodes><leafValues>-5.331105e-01 1.609385e-01 -4.261999e-02 1.164791e-01</leafValues></_>
<_><internalNodes>1 2 696 -1.317792e-02 0 -1 697 -3.812215e-03 -2 -3 698 1.225648e-02</internalNodes><leafValues>-5.653523e-02 3.593821e-01 -6.657636e-02 2.150367e-01</leafValues></_>
<_><internalNodes>1 2 699 -7.149913e-04 0 -1 700 -2.376741e-03 -2 -3 701 -2.242567e-03</internalNodes><leafValues>-2.373553e-01 1.552699e-01 -2.327945e-02 -3.354314e-01</leafValues></_>
<_><internalNodes>1 2 702 -1.134364e-01 0 -1 703 9.818178e-03 -2 -3 704 -1.135672e-01</internalNodes><leafValues>4.052511e-02 4.548186e-01 1.647676e-01 -1.218739e-01</leafValues></_>
<_><internalNodes>1 2 705 4.562027e-04 0 -1 706 1.428348e-04 -2 -3 707 5.188234e-04</internalNodes><leafValues>1.433173e-01 -9.186975e-02 -1.900764e-01 1.717029e-01</leafValues></_>
<_><internalNodes>1 2 708 4.586563e-03 0 -1 709 6.910339e-03 -2 -3 710 -8.764016e-03</internalNodes><leafValues>-2.290800e-01 1.055873e-01 -2.899342e-01 1.408856e-01</leafValues></_>
<_><internalNodes>1 2 711 1.858033e-03 0 -1 712 -3.799975e-04 -2 -3 713 -2.366780e-02</internalNodes><leafValues>1.197268e-01 -1.401704e-01 5.678466e-01 7.444797e-02</leafValues></_>
<_><internalNodes>1 2 714 9.894665e-04 0 -1 715 2.152309e-04 -2 -3 716 4.350212e-03</internalNodes><leafValues>1.186450e-01 -2.370897e-01 -1.939000e-01 1.605362e-01</leafValues></_>
<_><internalNodes>1 2 717 1.198218e-03 0 -1 718 1.042569e-01 -2 -3 719 -2.352991e-02</internalNodes><leafValues>5.476927e-02 -7.729332e-01 -3.519269e-01 4.388359e-02</leafValues></_>
<_><internalNodes>1 2 720 2.463512e-04 0 -1 721 2.946716e-03 -2 -3 722 -1.131349e-02</internalNodes><leafValues>7.473215e-03 4.084111e-01 2.681404e-01 -2.977801e-01</leafValues></_>
<_><internalNodes>1 2 723 -8.523573e-03 0 -1 724 -1.431373e-03 -2 -3 725 -8.216543e-03</internalNodes><leafValues>5.391612e-01 8.431039e-02 -6.733345e-01 -1.274220e-02</leafValues></_>
<_><internalNodes>1 2 726 5.771328e-03 0 -1 727 4.961680e-04 -2 -3 728 4.482167e-02</internalNodes><leafValues>-9.670899e-02 1.577454e-01 5.505147e-01 -6.496014e-01</leafValues></_>
<_><internalNodes>1 2 729 -2.414149e-04 0 -1 730 1.695713e-02 -2 -3 731 -3.799295e-04</internalNodes><leafValues>2.194019e-01 -4.208486e-01 2.259794e-01 -1.130052e-01</leafValues></_>
<_><internalNodes>1 2 732 9.617009e-02 0 -1 733 -9.701351e-04 -2 -3 734 -5.543056e-04</internalNodes><leafValues>2.480310e-01 -2.770201e-02 9.847378e-02 -6.479441e-01</leafValues></_>
<_><internalNodes>1 2 735 -2.852863e-02 0 -1 736 3.326377e-02 -2 -3 737 6.760657e-02</internalNodes><leafValues>-4.464693e-01 1.597836e-01 -3.320919e-02 1.369157e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.237334e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 738 -5.183391e-04 0 -1 739 2.442790e-03 -2 -3 740 1.057037e-02</internalNodes><leafValues>4.970655e-02 5.321897e-01 -2.126137e-01 2.136964e-01</leafValues></_>
<_><internalNodes>1 2 741 -1.572595e-02 0 -1 742 5.597128e-04 -2 -3 743 7.698934e-03</internalNodes><leafValues>1.862848e-02 2.903093e-01 -3.032455e-01 1.871858e-03</leafValues></_>
<_><internalNodes>1 2 744 1.575433e-02 0 -1 745 3.086786e-03 -2 -3 746 2.952764e-03</internalNodes><leafValues>-8.320781e-02 3.643855e-01 1.495923e-01 5.442721e-01</leafValues></_>
<_><internalNodes>1 2 747 -1.083032e-01 0 -1 748 -5.350857e-02 -2 -3 749 -1.480848e-02</internalNodes><leafValues>6.093169e-01 -1.157246e-01 3.984648e-01 -1.142948e-01</leafValues></_>
<_><internalNodes>1 2 750 5.776390e-02 0 -1 751 2.703876e-04 -2 -3 752 -4.529040e-03</internalNodes><leafValues>3.172175e-02 -2.947038e-01 5.593660e-01 -9.303099e-02</leafValues></_>
<_><internalNodes>1 2 753 2.587863e-03 0 -1 754 1.445005e-04 -2 -3 755 -1.684844e-03</internalNodes><leafValues>-5.635601e-02 -3.125358e-01 -4.893307e-01 1.908338e-01</leafValues></_>
<_><internalNodes>1 2 756 1.720548e-02 0 -1 757 -3.693960e-03 -2 -3 758 -2.479069e-02</internalNodes><leafValues>3.103814e-01 -9.442747e-02 3.791835e-01 -7.478115e-02</leafValues></_>
<_><internalNodes>1 2 759 -7.418050e-03 0 -1 760 2.751929e-02 -2 -3 761 1.197646e-03</internalNodes><leafValues>4.323215e-01 -4.668768e-01 -2.012920e-01 8.078215e-02</leafValues></_>
<_><internalNodes>1 2 762 1.229141e-03 0 -1 763 -2.166534e-03 -2 -3 764 -4.031772e-03</internalNodes><leafValues>2.877162e-01 -1.154632e-01 -1.930722e-01 3.508418e-01</leafValues></_>
<_><internalNodes>1 2 765 -6.473685e-02 0 -1 766 4.589354e-03 -2 -3 767 -2.509143e-02</internalNodes><leafValues>-5.425999e-01 2.117334e-01 2.062546e-01 -2.495224e-02</leafValues></_>
<_><internalNodes>1 2 768 1.657825e-03 0 -1 769 -2.901562e-02 -2 -3 770 6.099225e-03</internalNodes><leafValues>2.127136e-01 -1.448751e-01 6.675404e-02 4.590396e-01</leafValues></_>
<_><internalNodes>1 2 771 4.433083e-03 0 -1 772 -1.802470e-02 -2 -3 773 4.988414e-03</internalNodes><leafValues>-3.248476e-01 1.067879e-01 -2.673372e-01 5.375151e-02</leafValues></_>
<_><internalNodes>1 2 774 8.467063e-03 0 -1 775 2.519622e-02 -2 -3 776 8.232789e-04</internalNodes><leafValues>-2.822116e-01 1.399421e-01 1.901176e-01 -2.184691e-01</leafValues></_>
<_><internalNodes>1 2 777 4.096093e-04 0 -1 778 4.214193e-03 -2 -3 779 -1.048280e-02</internalNodes><leafValues>-1.166052e-01 1.707396e-01 -2.353989e-01 2.418127e-01</leafValues></_>
<_><internalNodes>1 2 780 1.042763e-03 0 -1 781 3.857091e-02 -2 -3 782 -9.231605e-03</internalNodes><leafValues>-1.307633e-02 -7.450642e-01 7.070050e-01 1.615886e-01</leafValues></_>
<_><internalNodes>1 2 783 -2.376391e-03 0 -1 784 -2.965095e-03 -2 -3 785 1.205100e-02</internalNodes><leafValues>5.353325e-01 2.998991e-02 -6.904342e-02 3.209918e-01</leafValues></_>
<_><internalNodes>1 2 786 -2.765637e-04 0 -1 787 -9.498209e-03 -2 -3 788 -2.179894e-03</internalNodes><leafValues>2.301807e-01 -5.127480e-02 1.605608e-01 -1.723199e-01</leafValues></_>
<_><internalNodes>1 2 789 1.684709e-02 0 -1 790 -1.216773e-02 -2 -3 791 -5.517967e-03</internalNodes><leafValues>2.571764e-01 -7.678058e-02 -4.595671e-02 5.636690e-01</leafValues></_>
<_><internalNodes>1 2 792 1.714899e-04 0 -1 793 8.476169e-04 -2 -3 794 -8.826389e-03</internalNodes><leafValues>1.370905e-01 -1.461023e-01 2.797181e-01 -2.905438e-01</leafValues></_>
<_><internalNodes>1 2 795 4.835777e-03 0 -1 796 9.042527e-03 -2 -3 797 -1.724718e-02</internalNodes><leafValues>-5.204324e-02 2.863110e-01 -7.620394e-02 5.072932e-01</leafValues></_>
<_><internalNodes>1 2 798 -6.902011e-03 0 -1 799 -1.066008e-02 -2 -3 800 3.850773e-02</internalNodes><leafValues>3.670330e-01 -1.372086e-01 -6.784268e-02 1.166018e-01</leafValues></_>
<_><internalNodes>1 2 801 -6.853607e-03 0 -1 802 1.082090e-01 -2 -3 803 -2.454275e-03</internalNodes><leafValues>2.758358e-01 -1.983136e-01 1.254521e-01 -1.138786e-01</leafValues></_>
<_><internalNodes>1 2 804 -1.608463e-03 0 -1 805 -2.562747e-02 -2 -3 806 -1.918670e-02</internalNodes><leafValues>-5.010373e-01 1.770835e-01 8.540371e-02 -1.837374e-01</leafValues></_>
<_><internalNodes>1 2 807 1.387829e-01 0 -1 808 1.256614e-02 -2 -3 809 8.853057e-03</internalNodes><leafValues>5.454632e-02 -2.049316e-01 -6.932377e-01 -6.933149e-03</leafValues></_>
<_><internalNodes>1 2 810 -2.831446e-03 0 -1 811 7.705391e-04 -2 -3 812 -6.841255e-03</internalNodes><leafValues>2.286103e-02 -3.747521e-01 4.108753e-01 4.270592e-03</leafValues></_>
<_><internalNodes>1 2 813 -4.573354e-04 0 -1 814 1.563740e-02 -2 -3 815 8.853057e-03</internalNodes><leafValues>-1.905908e-01 4.220398e-01 -1.086307e-02 2.300085e-01</leafValues></_>
<_><internalNodes>1 2 816 2.292381e-03 0 -1 817 4.732634e-02 -2 -3 818 -5.041169e-02</internalNodes><leafValues>-1.045961e-01 1.549752e-01 -2.557267e-01 4.545905e-01</leafValues></_>
<_><internalNodes>1 2 819 1.530457e-02 0 -1 820 -1.008215e-02 -2 -3 821 -1.464257e-02</internalNodes><leafValues>4.083420e-01 -7.411958e-03 1.417958e-01 -5.969078e-01</leafValues></_>
<_><internalNodes>1 2 822 -1.143350e-03 0 -1 823 -5.049932e-03 -2 -3 824 1.706951e-02</internalNodes><leafValues>4.224187e-01 -3.222500e-01 5.172665e-02 -4.957306e-01</leafValues></_>
<_><internalNodes>1 2 825 2.376353e-03 0 -1 826 2.792926e-02 -2 -3 827 -5.256608e-03</internalNodes><leafValues>-1.092515e-02 -4.648584e-01 -9.329704e-02 4.998518e-01</leafValues></_>
<_><internalNodes>1 2 828 4.366542e-04 0 -1 829 -3.798810e-02 -2 -3 830 -3.740494e-03</internalNodes><leafValues>-6.390629e-01 -3.451975e-02 -4.575271e-01 2.715004e-01</leafValues></_>
<_><internalNodes>1 2 831 -2.023114e-03 0 -1 832 3.645941e-02 -2 -3 833 2.720591e-02</internalNodes><leafValues>-3.039126e-02 2.944003e-01 -1.009423e-01 2.824728e-01</leafValues></_>
<_><internalNodes>1 2 834 4.517701e-04 0 -1 835 5.860454e-04 -2 -3 836 -6.715269e-03</internalNodes><leafValues>-2.186297e-01 1.760165e-01 1.856654e-01 -3.349852e-02</leafValues></_>
<_><internalNodes>1 2 837 -2.150707e-02 0 -1 838 -4.366835e-02 -2 -3 839 1.634974e-02</internalNodes><leafValues>4.983373e-01 -5.043342e-01 5.055526e-02 -3.385687e-01</leafValues></_>
<_><internalNodes>1 2 840 9.873658e-02 0 -1 841 2.996241e-03 -2 -3 842 5.507766e-03</internalNodes><leafValues>-2.971641e-02 1.713635e-01 -4.725619e-01 -3.279973e-02</leafValues></_>
<_><internalNodes>1 2 843 -6.464928e-03 0 -1 844 -6.073749e-03 -2 -3 845 -1.241113e-03</internalNodes><leafValues>2.990987e-01 1.472641e-02 2.250946e-01 -1.351326e-01</leafValues></_>
<_><internalNodes>1 2 846 -3.985603e-04 0 -1 847 -2.847809e-03 -2 -3 848 3.809991e-03</internalNodes><leafValues>-2.835829e-01 2.293963e-01 -1.363961e-01 9.535429e-02</leafValues></_>
<_><internalNodes>1 2 849 6.739194e-03 0 -1 850 -6.834264e-04 -2 -3 851 1.556235e-02</internalNodes><leafValues>8.195402e-02 -1.505235e-01 4.093667e-02 3.838043e-01</leafValues></_>
<_><internalNodes>1 2 852 -1.916818e-04 0 -1 853 -7.189794e-03 -2 -3 854 2.613554e-03</internalNodes><leafValues>4.660225e-01 -2.235455e-01 -2.146238e-03 2.184851e-01</leafValues></_>
<_><internalNodes>1 2 855 6.045348e-03 0 -1 856 -1.159264e-03 -2 -3 857 3.963122e-03</internalNodes><leafValues>1.397162e-01 -5.554496e-02 5.386384e-01 -5.807697e-01</leafValues></_>
<_><internalNodes>1 2 858 1.060842e-02 0 -1 859 -3.462802e-04 -2 -3 860 -4.616502e-02</internalNodes><leafValues>-2.372970e-01 1.972050e-02 -1.727286e-01 3.415228e-01</leafValues></_>
<_><internalNodes>1 2 861 2.790993e-03 0 -1 862 3.844730e-04 -2 -3 863 5.996062e-03</internalNodes><leafValues>-1.379478e-02 1.715094e-01 -6.274122e-01 -1.151657e-01</leafValues></_>
<_><internalNodes>1 2 864 -5.518837e-02 0 -1 865 -3.357191e-02 -2 -3 866 -1.055877e-02</internalNodes><leafValues>-6.146819e-01 2.206608e-01 -3.972101e-01 -7.821776e-04</leafValues></_>
<_><internalNodes>1 2 867 1.083042e-02 0 -1 868 -1.444437e-02 -2 -3 869 -4.131130e-02</internalNodes><leafValues>1.624129e-01 -1.165264e-01 -6.437473e-01 2.264454e-01</leafValues></_>
<_><internalNodes>1 2 870 5.846779e-03 0 -1 871 8.005243e-04 -2 -3 872 9.975234e-02</internalNodes><leafValues>-1.268217e-02 2.928368e-01 -4.586958e-01 2.801493e-01</leafValues></_>
<_><internalNodes>1 2 873 5.071900e-03 0 -1 874 2.178364e-02 -2 -3 875 5.710663e-04</internalNodes><leafValues>-1.665599e-01 2.223797e-01 -2.756992e-02 2.797354e-01</leafValues></_>
<_><internalNodes>1 2 876 -1.472622e-02 0 -1 877 1.010930e-03 -2 -3 878 4.177331e-04</internalNodes><leafValues>-7.083920e-01 1.649446e-01 -4.207443e-02 1.655333e-01</leafValues></_>
<_><internalNodes>1 2 879 -9.516580e-04 0 -1 880 7.575966e-02 -2 -3 881 -2.483052e-04</internalNodes><leafValues>1.383398e-01 -3.295772e-01 1.278379e-01 -1.483929e-01</leafValues></_>
<_><internalNodes>1 2 882 -2.168172e-04 0 -1 883 -1.682122e-02 -2 -3 884 -5.016350e-03</internalNodes><leafValues>-1.579306e-01 1.941026e-01 -6.220928e-01 -3.148122e-02</leafValues></_>
<_><internalNodes>1 2 885 -1.074121e-02 0 -1 886 1.029967e-01 -2 -3 887 -2.010917e-02</internalNodes><leafValues>-3.049523e-01 1.249929e-01 -5.001345e-01 6.564198e-02</leafValues></_>
<_><internalNodes>1 2 888 -3.666604e-03 0 -1 889 -1.315317e-02 -2 -3 890 -8.906841e-04</internalNodes><leafValues>3.053548e-01 -1.436653e-03 7.789242e-02 -1.704504e-01</leafValues></_>
<_><internalNodes>1 2 891 -2.626093e-02 0 -1 892 3.149909e-02 -2 -3 893 -6.775710e-03</internalNodes><leafValues>-5.995353e-01 4.533889e-01 -2.765428e-01 4.957021e-02</leafValues></_>
<_><internalNodes>1 2 894 -1.587008e-02 0 -1 895 3.617639e-03 -2 -3 896 7.341682e-03</internalNodes><leafValues>2.463113e-02 4.081709e-01 -6.784429e-02 6.309143e-01</leafValues></_>
<_><internalNodes>1 2 897 -1.256743e-03 0 -1 898 -1.120592e-03 -2 -3 899 4.093685e-04</internalNodes><leafValues>-4.010603e-02 2.544886e-01 -1.227704e-01 1.398045e-01</leafValues></_>
<_><internalNodes>1 2 900 -1.114497e-04 0 -1 901 5.254485e-03 -2 -3 902 2.270110e-04</internalNodes><leafValues>-2.310198e-01 2.446918e-01 1.694264e-01 -1.694035e-01</leafValues></_>
<_><internalNodes>1 2 903 1.958376e-04 0 -1 904 9.710345e-04 -2 -3 905 5.639481e-02</internalNodes><leafValues>-2.404509e-01 9.254446e-02 1.253661e-01 -4.863038e-01</leafValues></_>
<_><internalNodes>1 2 906 4.054269e-03 0 -1 907 9.403011e-03 -2 -3 908 -3.568739e-03</internalNodes><leafValues>3.945109e-02 -3.757036e-01 1.072166e-02 -5.596349e-01</leafValues></_>
<_><internalNodes>1 2 909 1.056515e-03 0 -1 910 -6.334889e-03 -2 -3 911 1.658954e-03</internalNodes><leafValues>1.546762e-01 -8.128898e-02 3.202411e-01 -2.204479e-01</leafValues></_>
<_><internalNodes>1 2 912 5.662792e-03 0 -1 913 -5.257766e-03 -2 -3 914 2.164724e-03</internalNodes><leafValues>1.818430e-01 -8.013087e-02 2.432337e-01 -3.408091e-01</leafValues></_>
<_><internalNodes>1 2 915 5.981357e-04 0 -1 916 1.405077e-02 -2 -3 917 2.174769e-02</internalNodes><leafValues>-5.006545e-02 -7.161135e-01 1.737227e-01 -2.043238e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.289205e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 918 9.322955e-03 0 -1 919 -4.591139e-02 -2 -3 920 -1.089721e-02</internalNodes><leafValues>5.921516e-02 -2.711626e-01 3.442805e-01 -1.914271e-02</leafValues></_>
<_><internalNodes>1 2 921 1.013470e-02 0 -1 922 -1.916305e-02 -2 -3 923 -2.705752e-03</internalNodes><leafValues>2.490273e-01 -9.519463e-02 3.768969e-03 4.530541e-01</leafValues></_>
<_><internalNodes>1 2 924 -1.027910e-02 0 -1 925 -8.070413e-04 -2 -3 926 6.840344e-03</internalNodes><leafValues>-1.458344e-01 -5.573562e-01 -1.111543e-01 1.607851e-01</leafValues></_>
<_><internalNodes>1 2 927 1.807408e-04 0 -1 928 -1.362450e-04 -2 -3 929 -2.505334e-02</internalNodes><leafValues>-1.688755e-01 1.933447e-01 9.084865e-02 -2.973838e-01</leafValues></_>
<_><internalNodes>1 2 930 1.706767e-02 0 -1 931 1.275115e-02 -2 -3 932 1.238105e-03</internalNodes><leafValues>-8.803177e-02 2.657078e-01 6.627551e-01 1.319224e-01</leafValues></_>
<_><internalNodes>1 2 933 2.895585e-03 0 -1 934 6.261384e-02 -2 -3 935 2.713601e-02</internalNodes><leafValues>-2.006537e-01 1.040517e-01 -1.703436e-02 4.235183e-01</leafValues></_>
<_><internalNodes>1 2 936 2.430671e-03 0 -1 937 -1.036071e-02 -2 -3 938 -8.576758e-03</internalNodes><leafValues>3.189904e-01 -6.102312e-02 1.945166e-03 4.812966e-01</leafValues></_>
<_><internalNodes>1 2 939 2.605606e-04 0 -1 940 2.646815e-03 -2 -3 941 1.383901e-02</internalNodes><leafValues>-9.961168e-02 3.355439e-01 2.241485e-01 -3.002504e-01</leafValues></_>
<_><internalNodes>1 2 942 3.223806e-03 0 -1 943 2.748703e-03 -2 -3 944 -7.825347e-03</internalNodes><leafValues>-4.765994e-02 4.099503e-01 -6.245334e-01 4.832158e-01</leafValues></_>
<_><internalNodes>1 2 945 -5.755852e-03 0 -1 946 -6.490398e-03 -2 -3 947 1.288045e-02</internalNodes><leafValues>6.513908e-02 -3.738556e-01 7.688161e-02 -2.430588e-01</leafValues></_>
<_><internalNodes>1 2 948 1.102136e-03 0 -1 949 8.875266e-04 -2 -3 950 9.618714e-03</internalNodes><leafValues>-1.382864e-01 1.840105e-01 1.922538e-01 -2.207665e-01</leafValues></_>
<_><internalNodes>1 2 951 -1.642623e-03 0 -1 952 -8.643966e-03 -2 -3 953 -2.923121e-03</internalNodes><leafValues>-1.482687e-02 -5.106444e-01 -4.040351e-01 5.771462e-02</leafValues></_>
<_><internalNodes>1 2 954 -1.120492e-03 0 -1 955 -3.143713e-02 -2 -3 956 -1.423064e-03</internalNodes><leafValues>-6.897831e-01 2.719078e-01 1.483283e-01 -1.406158e-01</leafValues></_>
<_><internalNodes>1 2 957 2.882587e-02 0 -1 958 -2.703322e-03 -2 -3 959 2.982270e-02</internalNodes><leafValues>2.694864e-01 -1.135369e-02 -5.422479e-01 4.183595e-01</leafValues></_>
<_><internalNodes>1 2 960 -1.073020e-03 0 -1 961 -7.553093e-03 -2 -3 962 4.672697e-03</internalNodes><leafValues>3.508101e-01 3.289884e-02 -1.036989e-01 2.463432e-01</leafValues></_>
<_><internalNodes>1 2 963 2.042851e-02 0 -1 964 -2.417907e-03 -2 -3 965 -1.528863e-03</internalNodes><leafValues>-2.023469e-01 8.013480e-02 9.243061e-03 -5.007025e-01</leafValues></_>
<_><internalNodes>1 2 966 -2.816723e-04 0 -1 967 2.718365e-04 -2 -3 968 2.253444e-02</internalNodes><leafValues>2.813239e-01 -1.520098e-01 -3.914888e-02 -3.009762e-01</leafValues></_>
<_><internalNodes>1 2 969 1.279418e-02 0 -1 970 2.171708e-04 -2 -3 971 -3.575919e-02</internalNodes><leafValues>9.612238e-03 -2.483779e-01 3.868586e-01 1.751429e-02</leafValues></_>
<_><internalNodes>1 2 972 7.639414e-03 0 -1 973 -9.646719e-03 -2 -3 974 -2.233689e-04</internalNodes><leafValues>1.650637e-01 -8.371070e-02 -5.687062e-02 3.147316e-01</leafValues></_>
<_><internalNodes>1 2 975 2.144446e-02 0 -1 976 1.917681e-02 -2 -3 977 -5.397351e-03</internalNodes><leafValues>-6.735861e-04 -3.446575e-01 -4.885001e-02 6.425616e-01</leafValues></_>
<_><internalNodes>1 2 978 -8.779387e-03 0 -1 979 -5.737431e-02 -2 -3 980 -6.843708e-03</internalNodes><leafValues>-3.813138e-01 3.219614e-01 5.313934e-02 -1.270373e-01</leafValues></_>
<_><internalNodes>1 2 981 -5.812053e-02 0 -1 982 7.192824e-04 -2 -3 983 -2.046682e-03</internalNodes><leafValues>-2.187407e-01 3.498333e-01 -3.326804e-01 -3.570355e-03</leafValues></_>
<_><internalNodes>1 2 984 2.114757e-03 0 -1 985 -2.844631e-02 -2 -3 986 -1.331737e-02</internalNodes><leafValues>1.510408e-01 -1.524710e-01 -3.524532e-01 1.648275e-01</leafValues></_>
<_><internalNodes>1 2 987 4.366169e-03 0 -1 988 -4.313343e-03 -2 -3 989 1.983082e-02</internalNodes><leafValues>2.213118e-01 -1.237703e-01 2.734822e-01 -1.519299e-01</leafValues></_>
<_><internalNodes>1 2 990 -1.461467e-02 0 -1 991 1.977947e-03 -2 -3 992 2.611366e-02</internalNodes><leafValues>-5.012649e-01 2.365802e-01 7.351487e-02 -2.546058e-01</leafValues></_>
<_><internalNodes>1 2 993 4.025304e-03 0 -1 994 8.788095e-04 -2 -3 995 6.313569e-02</internalNodes><leafValues>-1.022212e-01 1.961650e-01 2.099282e-01 -1.295157e-01</leafValues></_>
<_><internalNodes>1 2 996 -8.310691e-03 0 -1 997 -5.821469e-03 -2 -3 998 2.523120e-02</internalNodes><leafValues>5.695122e-01 6.491164e-02 -8.121616e-02 1.192054e-01</leafValues></_>
<_><internalNodes>1 2 999 -4.503209e-03 0 -1 1000 -6.387623e-03 -2 -3 1001 2.547104e-04</internalNodes><leafValues>-5.368652e-01 -1.633899e-01 -5.089644e-03 1.649043e-01</leafValues></_>
<_><internalNodes>1 2 1002 2.795574e-02 0 -1 1003 -1.288024e-04 -2 -3 1004 -9.886943e-02</internalNodes><leafValues>-1.668253e-01 8.566353e-02 4.302835e-01 -4.917583e-01</leafValues></_>
<_><internalNodes>1 2 1005 -1.080964e-01 0 -1 1006 -2.872963e-02 -2 -3 1007 -6.001536e-02</internalNodes><leafValues>4.124064e-01 -6.420404e-02 -4.163127e-01 -3.866992e-03</leafValues></_>
<_><internalNodes>1 2 1008 6.279011e-03 0 -1 1009 -1.086578e-04 -2 -3 1010 -1.250827e-02</internalNodes><leafValues>1.106858e-01 -3.756407e-02 -5.456697e-02 -8.149498e-01</leafValues></_>
<_><internalNodes>1 2 1011 9.500174e-03 0 -1 1012 1.195221e-03 -2 -3 1013 1.640016e-02</internalNodes><leafValues>-2.268797e-01 9.050089e-02 1.419764e-01 -4.271995e-01</leafValues></_>
<_><internalNodes>1 2 1014 2.283108e-03 0 -1 1015 1.423808e-04 -2 -3 1016 -5.224578e-03</internalNodes><leafValues>-4.450800e-02 1.995366e-01 7.581875e-02 -3.025857e-01</leafValues></_>
<_><internalNodes>1 2 1017 1.502874e-03 0 -1 1018 5.094502e-03 -2 -3 1019 -6.111875e-03</internalNodes><leafValues>-7.568172e-02 3.866396e-01 2.598599e-01 -7.756687e-02</leafValues></_>
<_><internalNodes>1 2 1020 -5.936638e-03 0 -1 1021 -2.059956e-03 -2 -3 1022 4.717345e-02</internalNodes><leafValues>5.159574e-01 -3.372751e-01 5.679661e-02 -3.734350e-01</leafValues></_>
<_><internalNodes>1 2 1023 6.119637e-04 0 -1 1024 -8.912401e-04 -2 -3 1025 -2.047046e-04</internalNodes><leafValues>2.930446e-01 -9.569037e-02 -6.509249e-02 1.698772e-01</leafValues></_>
<_><internalNodes>1 2 1026 -9.011347e-03 0 -1 1027 1.038292e-02 -2 -3 1028 3.068178e-03</internalNodes><leafValues>3.106241e-01 -8.600612e-02 -1.239832e-01 1.439096e-01</leafValues></_>
<_><internalNodes>1 2 1029 2.678536e-03 0 -1 1030 3.065923e-03 -2 -3 1031 -5.062304e-02</internalNodes><leafValues>6.988595e-02 -1.405929e-01 2.497331e-01 -4.544361e-01</leafValues></_>
<_><internalNodes>1 2 1032 3.904683e-02 0 -1 1033 -9.518748e-03 -2 -3 1034 1.308120e-01</internalNodes><leafValues>-5.537881e-01 3.280041e-02 -6.740770e-01 7.670379e-01</leafValues></_>
<_><internalNodes>1 2 1035 -1.420761e-02 0 -1 1036 3.607314e-02 -2 -3 1037 -8.162947e-03</internalNodes><leafValues>2.293352e-01 -5.965980e-01 3.725610e-01 -6.027047e-02</leafValues></_>
<_><internalNodes>1 2 1038 2.353497e-03 0 -1 1039 -6.620326e-03 -2 -3 1040 4.397408e-02</internalNodes><leafValues>2.031044e-01 -1.355290e-01 1.967327e-01 -3.749236e-01</leafValues></_>
<_><internalNodes>1 2 1041 2.956977e-03 0 -1 1042 7.463471e-04 -2 -3 1043 4.493319e-03</internalNodes><leafValues>9.671168e-02 -1.655983e-01 -1.963346e-01 8.737845e-01</leafValues></_>
<_><internalNodes>1 2 1044 -8.194019e-03 0 -1 1045 6.259439e-03 -2 -3 1046 -2.265918e-03</internalNodes><leafValues>-4.996765e-01 8.096200e-01 9.906169e-02 -8.563163e-02</leafValues></_>
<_><internalNodes>1 2 1047 1.796746e-02 0 -1 1048 5.291498e-04 -2 -3 1049 -2.558439e-02</internalNodes><leafValues>-1.067965e-01 1.203495e-01 -7.540978e-01 1.792805e-01</leafValues></_>
<_><internalNodes>1 2 1050 -7.061001e-02 0 -1 1051 4.336375e-02 -2 -3 1052 -1.373138e-03</internalNodes><leafValues>-4.557218e-01 6.540646e-01 -1.389186e-01 7.065416e-02</leafValues></_>
<_><internalNodes>1 2 1053 4.972710e-02 0 -1 1054 4.460438e-03 -2 -3 1055 9.047975e-03</internalNodes><leafValues>6.383181e-02 -9.320412e-02 -3.600220e-01 6.328770e-01</leafValues></_>
<_><internalNodes>1 2 1056 1.066263e-03 0 -1 1057 -8.404244e-04 -2 -3 1058 -7.313711e-03</internalNodes><leafValues>1.255864e-01 -9.297897e-02 -2.457670e-01 2.610892e-01</leafValues></_>
<_><internalNodes>1 2 1059 1.618570e-01 0 -1 1060 5.135188e-03 -2 -3 1061 1.667098e-02</internalNodes><leafValues>-1.158415e-01 7.998935e-02 -2.604713e-01 4.794648e-01</leafValues></_>
<_><internalNodes>1 2 1062 -1.127597e-03 0 -1 1063 -5.597923e-04 -2 -3 1064 -8.498400e-03</internalNodes><leafValues>-6.890539e-01 -1.914276e-01 1.808220e-01 -1.571415e-03</leafValues></_>
<_><internalNodes>1 2 1065 1.032745e-03 0 -1 1066 7.479453e-03 -2 -3 1067 3.226589e-03</internalNodes><leafValues>-4.538083e-02 5.386221e-01 4.409205e-01 -1.427118e-01</leafValues></_>
<_><internalNodes>1 2 1068 1.446997e-02 0 -1 1069 -8.342969e-03 -2 -3 1070 -1.395337e-03</internalNodes><leafValues>1.986360e-01 2.357481e-03 1.448217e-01 -4.703012e-01</leafValues></_>
<_><internalNodes>1 2 1071 1.680314e-02 0 -1 1072 -1.120143e-02 -2 -3 1073 1.549096e-03</internalNodes><leafValues>3.260207e-01 -1.524716e-02 -6.126584e-01 5.008051e-01</leafValues></_>
<_><internalNodes>1 2 1074 6.183606e-03 0 -1 1075 3.360936e-03 -2 -3 1076 -9.745647e-04</internalNodes><leafValues>-1.792280e-01 1.501503e-01 -1.295981e-01 1.529102e-01</leafValues></_>
<_><internalNodes>1 2 1077 -7.144745e-04 0 -1 1078 1.959421e-02 -2 -3 1079 -3.407126e-03</internalNodes><leafValues>1.674638e-01 -3.040793e-01 2.111272e-01 -9.822527e-02</leafValues></_>
<_><internalNodes>1 2 1080 -1.061565e-02 0 -1 1081 -5.796474e-03 -2 -3 1082 3.644393e-02</internalNodes><leafValues>4.012907e-01 -7.675445e-01 3.960689e-02 -2.308755e-01</leafValues></_>
<_><internalNodes>1 2 1083 3.130846e-03 0 -1 1084 5.172013e-02 -2 -3 1085 9.914486e-03</internalNodes><leafValues>-1.919963e-02 -3.886717e-01 1.530649e-01 -5.743324e-01</leafValues></_>
<_><internalNodes>1 2 1086 3.478844e-03 0 -1 1087 -6.122427e-03 -2 -3 1088 -1.520831e-03</internalNodes><leafValues>1.336273e-01 -1.109761e-01 -1.083778e-01 1.462726e-01</leafValues></_>
<_><internalNodes>1 2 1089 -1.467452e-04 0 -1 1090 -8.197739e-03 -2 -3 1091 -1.187287e-03</internalNodes><leafValues>3.846291e-01 4.537468e-02 1.232225e-01 -1.708476e-01</leafValues></_>
<_><internalNodes>1 2 1092 6.299027e-03 0 -1 1093 -7.152592e-03 -2 -3 1094 8.794008e-04</internalNodes><leafValues>2.011863e-01 -5.725173e-02 2.562654e-01 -1.676118e-01</leafValues></_>
<_><internalNodes>1 2 1095 7.172796e-03 0 -1 1096 3.825924e-04 -2 -3 1097 1.552415e-03</internalNodes><leafValues>3.569463e-02 -1.441700e-01 3.341263e-02 6.766183e-01</leafValues></_>
<_><internalNodes>1 2 1098 1.525504e-04 0 -1 1099 -9.551460e-03 -2 -3 1100 1.164851e-02</internalNodes><leafValues>-5.796546e-01 -4.801204e-02 1.515001e-01 -3.567754e-01</leafValues></_>
<_><internalNodes>1 2 1101 2.993831e-02 0 -1 1102 8.104371e-02 -2 -3 1103 -1.182674e-02</internalNodes><leafValues>2.106488e-02 -4.602970e-01 5.986699e-01 -5.347526e-01</leafValues></_>
<_><internalNodes>1 2 1104 2.529104e-04 0 -1 1105 6.457836e-02 -2 -3 1106 1.352573e-02</internalNodes><leafValues>5.962678e-02 -3.651763e-01 1.600649e-01 -2.643276e-01</leafValues></_>
<_><internalNodes>1 2 1107 -2.473355e-03 0 -1 1108 2.645209e-03 -2 -3 1109 -4.272536e-03</internalNodes><leafValues>2.157025e-01 -3.048682e-01 1.113098e-01 -8.635893e-02</leafValues></_>
<_><internalNodes>1 2 1110 7.061105e-03 0 -1 1111 3.503647e-03 -2 -3 1112 1.120082e-02</internalNodes><leafValues>-2.555897e-02 5.363708e-01 4.833112e-01 -4.974243e-01</leafValues></_>
<_><internalNodes>1 2 1113 1.844616e-03 0 -1 1114 3.886529e-03 -2 -3 1115 -2.407516e-02</internalNodes><leafValues>-4.312076e-02 1.779082e-01 2.947201e-01 -2.409834e-01</leafValues></_>
<_><internalNodes>1 2 1116 3.637802e-04 0 -1 1117 -1.183053e-02 -2 -3 1118 2.299731e-03</internalNodes><leafValues>3.470794e-01 -9.567762e-02 3.243896e-02 2.966617e-01</leafValues></_>
<_><internalNodes>1 2 1119 6.531134e-03 0 -1 1120 4.382827e-04 -2 -3 1121 -4.112637e-02</internalNodes><leafValues>-3.755953e-02 1.394782e-01 3.649820e-03 -6.192250e-01</leafValues></_>
<_><internalNodes>1 2 1122 1.208462e-02 0 -1 1123 8.819202e-04 -2 -3 1124 7.569785e-02</internalNodes><leafValues>-8.139173e-02 3.129240e-01 2.116876e-02 5.308115e-01</leafValues></_>
<_><internalNodes>1 2 1125 -1.121236e-02 0 -1 1126 -8.040583e-04 -2 -3 1127 -2.489858e-03</internalNodes><leafValues>-1.910653e-01 3.356371e-01 2.475003e-01 -4.459287e-02</leafValues></_>
<_><internalNodes>1 2 1128 -2.639846e-02 0 -1 1129 -3.878348e-03 -2 -3 1130 -4.301068e-03</internalNodes><leafValues>6.441683e-01 -5.891015e-01 1.809877e-01 -4.770501e-02</leafValues></_>
<_><internalNodes>1 2 1131 3.714510e-04 0 -1 1132 2.866949e-03 -2 -3 1133 -3.571851e-03</internalNodes><leafValues>8.684657e-02 -2.272558e-01 3.756019e-02 -2.224477e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.256157e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 1134 -1.296420e-02 0 -1 1135 9.787147e-03 -2 -3 1136 -3.370908e-03</internalNodes><leafValues>-1.149549e-01 1.725133e-01 -1.237890e-01 -4.272979e-01</leafValues></_>
<_><internalNodes>1 2 1137 -5.955714e-03 0 -1 1138 -5.534467e-03 -2 -3 1139 -1.242157e-04</internalNodes><leafValues>-5.124164e-01 3.056142e-01 -2.904672e-01 2.591786e-02</leafValues></_>
<_><internalNodes>1 2 1140 -4.260515e-02 0 -1 1141 4.708866e-03 -2 -3 1142 -4.486978e-03</internalNodes><leafValues>-1.393813e-01 3.172449e-01 1.842024e-01 -7.917896e-02</leafValues></_>
<_><internalNodes>1 2 1143 6.039134e-03 0 -1 1144 1.296988e-02 -2 -3 1145 1.212353e-02</internalNodes><leafValues>-1.195995e-01 1.793229e-01 7.672568e-02 4.523379e-01</leafValues></_>
<_><internalNodes>1 2 1146 -4.469388e-02 0 -1 1147 9.838651e-02 -2 -3 1148 1.789093e-02</internalNodes><leafValues>-2.974086e-01 3.904453e-01 9.868505e-02 -1.531068e-01</leafValues></_>
<_><internalNodes>1 2 1149 -7.736906e-03 0 -1 1150 1.515185e-03 -2 -3 1151 7.431191e-03</internalNodes><leafValues>3.653560e-01 -1.546547e-01 -7.645115e-02 3.480687e-01</leafValues></_>
<_><internalNodes>1 2 1152 -3.515571e-04 0 -1 1153 1.025929e-02 -2 -3 1154 1.800567e-03</internalNodes><leafValues>-2.435091e-01 3.525647e-01 2.075351e-02 3.372121e-01</leafValues></_>
<_><internalNodes>1 2 1155 -9.821731e-03 0 -1 1156 -2.048587e-03 -2 -3 1157 -1.470714e-04</internalNodes><leafValues>-1.755695e-02 -4.584527e-01 -1.540686e-01 9.505467e-02</leafValues></_>
<_><internalNodes>1 2 1158 1.433386e-02 0 -1 1159 -2.400074e-04 -2 -3 1160 1.316870e-02</internalNodes><leafValues>1.177802e-01 -9.188407e-02 4.947191e-01 -3.508553e-01</leafValues></_>
<_><internalNodes>1 2 1161 -1.507317e-03 0 -1 1162 -3.400643e-03 -2 -3 1163 3.980483e-03</internalNodes><leafValues>-4.497899e-01 2.628729e-01 -1.229496e-02 -3.821941e-01</leafValues></_>
<_><internalNodes>1 2 1164 6.901783e-03 0 -1 1165 -3.464417e-01 -2 -3 1166 -6.573887e-03</internalNodes><leafValues>2.810205e-01 -1.094902e-01 3.990178e-01 1.632870e-02</leafValues></_>
<_><internalNodes>1 2 1167 -8.956225e-03 0 -1 1168 -1.329958e-03 -2 -3 1169 7.473126e-03</internalNodes><leafValues>-9.707778e-03 4.877171e-01 -1.186369e-01 8.999546e-02</leafValues></_>
<_><internalNodes>1 2 1170 -5.589581e-04 0 -1 1171 -6.034880e-02 -2 -3 1172 6.230948e-03</internalNodes><leafValues>2.402391e-01 -1.761494e-01 1.171045e-01 -2.260758e-01</leafValues></_>
<_><internalNodes>1 2 1173 9.923771e-03 0 -1 1174 -3.265135e-03 -2 -3 1175 1.625516e-02</internalNodes><leafValues>1.567944e-01 -7.035132e-02 2.965894e-01 -7.181497e-01</leafValues></_>
<_><internalNodes>1 2 1176 -2.771229e-03 0 -1 1177 -3.143190e-02 -2 -3 1178 3.558551e-03</internalNodes><leafValues>3.091921e-01 -1.279634e-02 -1.117718e-02 -4.114231e-01</leafValues></_>
<_><internalNodes>1 2 1179 1.660561e-02 0 -1 1180 -1.299036e-03 -2 -3 1181 6.882486e-03</internalNodes><leafValues>6.407059e-02 -1.402122e-01 -3.600699e-02 4.272368e-01</leafValues></_>
<_><internalNodes>1 2 1182 4.818685e-04 0 -1 1183 -4.137333e-04 -2 -3 1184 -6.781183e-03</internalNodes><leafValues>1.535881e-01 -1.109385e-01 -6.115281e-01 1.814995e-01</leafValues></_>
<_><internalNodes>1 2 1185 1.649664e-02 0 -1 1186 -1.694408e-01 -2 -3 1187 -2.026485e-03</internalNodes><leafValues>2.318057e-01 -6.692076e-02 6.010263e-01 1.647918e-01</leafValues></_>
<_><internalNodes>1 2 1188 -6.619008e-03 0 -1 1189 -6.470889e-03 -2 -3 1190 4.485696e-02</internalNodes><leafValues>-5.553194e-01 2.080616e-01 -8.485725e-02 1.943625e-01</leafValues></_>
<_><internalNodes>1 2 1191 9.706444e-02 0 -1 1192 2.344403e-03 -2 -3 1193 1.568404e-02</internalNodes><leafValues>-8.468527e-02 1.316376e-01 -4.790154e-01 2.014390e-01</leafValues></_>
<_><internalNodes>1 2 1194 1.564606e-02 0 -1 1195 -4.370442e-03 -2 -3 1196 9.124671e-02</internalNodes><leafValues>2.319169e-01 -2.739911e-02 -4.341044e-01 4.972508e-01</leafValues></_>
<_><internalNodes>1 2 1197 -2.336188e-02 0 -1 1198 -2.015107e-02 -2 -3 1199 1.859028e-02</internalNodes><leafValues>3.268893e-01 -1.041473e-01 -7.361919e-02 4.163060e-01</leafValues></_>
<_><internalNodes>1 2 1200 -2.484956e-02 0 -1 1201 -1.630661e-02 -2 -3 1202 -1.497803e-02</internalNodes><leafValues>7.122734e-01 1.010080e-01 5.872792e-02 -1.528983e-01</leafValues></_>
<_><internalNodes>1 2 1203 -8.196639e-03 0 -1 1204 2.100180e-02 -2 -3 1205 3.281771e-03</internalNodes><leafValues>3.304794e-01 -8.561334e-01 -5.230341e-02 3.220072e-01</leafValues></_>
<_><internalNodes>1 2 1206 -1.380377e-02 0 -1 1207 -4.510038e-02 -2 -3 1208 4.137853e-03</internalNodes><leafValues>-1.000498e-01 3.789154e-01 -1.329820e-01 6.944235e-02</leafValues></_>
<_><internalNodes>1 2 1209 -1.306691e-03 0 -1 1210 -3.070682e-03 -2 -3 1211 -5.126126e-03</internalNodes><leafValues>-6.296056e-02 2.291409e-01 1.487685e-01 -1.106897e-01</leafValues></_>
<_><internalNodes>1 2 1212 2.234688e-02 0 -1 1213 -1.696825e-02 -2 -3 1214 -1.595011e-03</internalNodes><leafValues>-3.804294e-01 4.165389e-02 1.311032e-01 -6.355605e-01</leafValues></_>
<_><internalNodes>1 2 1215 1.445997e-02 0 -1 1216 1.823319e-03 -2 -3 1217 -1.762117e-03</internalNodes><leafValues>-2.197695e-02 2.512130e-01 4.796843e-01 -7.188171e-01</leafValues></_>
<_><internalNodes>1 2 1218 4.234636e-04 0 -1 1219 4.570031e-03 -2 -3 1220 2.130286e-04</internalNodes><leafValues>-3.090237e-01 1.172602e-02 1.814588e-01 -1.836272e-01</leafValues></_>
<_><internalNodes>1 2 1221 8.019701e-03 0 -1 1222 -2.276336e-03 -2 -3 1223 -8.502897e-03</internalNodes><leafValues>-4.263109e-01 -2.260838e-02 -3.087210e-01 1.191832e-01</leafValues></_>
<_><internalNodes>1 2 1224 -1.821664e-02 0 -1 1225 3.403292e-03 -2 -3 1226 -9.516376e-02</internalNodes><leafValues>-6.282012e-01 4.196096e-01 -3.431021e-01 3.123928e-02</leafValues></_>
<_><internalNodes>1 2 1227 4.466282e-03 0 -1 1228 -3.368301e-03 -2 -3 1229 6.270189e-03</internalNodes><leafValues>7.210790e-02 -1.906942e-01 -1.283278e-01 2.122490e-01</leafValues></_>
<_><internalNodes>1 2 1230 -2.453399e-03 0 -1 1231 7.611837e-04 -2 -3 1232 5.798439e-03</internalNodes><leafValues>4.126947e-01 6.882983e-02 -1.681653e-02 -4.291974e-01</leafValues></_>
<_><internalNodes>1 2 1233 -6.668145e-04 0 -1 1234 6.539425e-04 -2 -3 1235 -8.022790e-03</internalNodes><leafValues>2.667081e-01 -2.048184e-01 -2.293220e-01 -7.778041e-03</leafValues></_>
<_><internalNodes>1 2 1236 3.181452e-04 0 -1 1237 2.948214e-04 -2 -3 1238 9.627964e-03</internalNodes><leafValues>-1.166908e-02 2.689312e-01 -2.140894e-01 1.093758e-01</leafValues></_>
<_><internalNodes>1 2 1239 -9.899219e-04 0 -1 1240 1.330590e-03 -2 -3 1241 -1.010515e-02</internalNodes><leafValues>3.791822e-01 -2.705757e-01 -1.901225e-01 8.039386e-04</leafValues></_>
<_><internalNodes>1 2 1242 1.383646e-01 0 -1 1243 -1.371465e-02 -2 -3 1244 1.591328e-02</internalNodes><leafValues>1.037317e-01 -7.088771e-02 4.925845e-01 -7.924587e-01</leafValues></_>
<_><internalNodes>1 2 1245 6.270117e-02 0 -1 1246 6.950976e-04 -2 -3 1247 -3.570242e-02</internalNodes><leafValues>-5.238293e-02 1.209127e-01 7.691195e-02 -7.270700e-01</leafValues></_>
<_><internalNodes>1 2 1248 4.947463e-03 0 -1 1249 -7.113192e-03 -2 -3 1250 -5.789387e-03</internalNodes><leafValues>-5.574144e-01 -1.599044e-02 -1.976726e-02 4.825035e-01</leafValues></_>
<_><internalNodes>1 2 1251 -2.620451e-04 0 -1 1252 1.792671e-02 -2 -3 1253 -4.377461e-03</internalNodes><leafValues>-2.441193e-01 1.029507e-01 2.113675e-01 -1.660607e-03</leafValues></_>
<_><internalNodes>1 2 1254 1.119223e-03 0 -1 1255 4.415569e-02 -2 -3 1256 -2.484547e-03</internalNodes><leafValues>-5.003524e-02 -4.400330e-01 2.799930e-01 4.024918e-02</leafValues></_>
<_><internalNodes>1 2 1257 4.110721e-02 0 -1 1258 1.944833e-03 -2 -3 1259 5.448652e-03</internalNodes><leafValues>5.359842e-02 -1.703229e-01 -7.372820e-01 -1.771401e-01</leafValues></_>
<_><internalNodes>1 2 1260 1.360260e-02 0 -1 1261 -2.464580e-04 -2 -3 1262 3.114720e-02</internalNodes><leafValues>9.888691e-02 -8.325222e-02 1.370522e-01 5.881584e-01</leafValues></_>
<_><internalNodes>1 2 1263 2.559915e-04 0 -1 1264 -1.199238e-02 -2 -3 1265 -2.271155e-04</internalNodes><leafValues>-6.352273e-01 -4.797261e-02 -4.118113e-02 2.598597e-01</leafValues></_>
<_><internalNodes>1 2 1266 5.111711e-04 0 -1 1267 -1.291454e-03 -2 -3 1268 2.430688e-02</internalNodes><leafValues>2.639701e-01 -5.407107e-04 -6.137727e-02 -5.651335e-01</leafValues></_>
<_><internalNodes>1 2 1269 3.279099e-02 0 -1 1270 1.444122e-04 -2 -3 1271 1.319104e-03</internalNodes><leafValues>-1.166210e-01 9.765737e-02 -1.103095e-01 2.956755e-01</leafValues></_>
<_><internalNodes>1 2 1272 2.622910e-04 0 -1 1273 2.499394e-03 -2 -3 1274 6.509402e-02</internalNodes><leafValues>8.621364e-02 -1.825236e-01 -2.354242e-01 2.194154e-01</leafValues></_>
<_><internalNodes>1 2 1275 -2.339987e-02 0 -1 1276 -5.222271e-03 -2 -3 1277 7.234298e-04</internalNodes><leafValues>2.096157e-01 -5.392314e-01 4.696122e-02 -1.887917e-01</leafValues></_>
<_><internalNodes>1 2 1278 4.008345e-04 0 -1 1279 6.480888e-05 -2 -3 1280 9.982329e-04</internalNodes><leafValues>-1.238693e-01 4.915395e-02 2.107867e-01 -2.267653e-01</leafValues></_>
<_><internalNodes>1 2 1281 -4.148576e-03 0 -1 1282 -1.575978e-03 -2 -3 1283 2.757654e-02</internalNodes><leafValues>4.789238e-01 -2.471311e-02 -8.946846e-03 -4.903872e-01</leafValues></_>
<_><internalNodes>1 2 1284 1.368383e-03 0 -1 1285 -5.452979e-03 -2 -3 1286 -3.207238e-03</internalNodes><leafValues>1.896576e-01 -1.781233e-01 -5.592691e-01 7.159273e-02</leafValues></_>
<_><internalNodes>1 2 1287 5.843174e-04 0 -1 1288 -1.474797e-03 -2 -3 1289 6.879789e-03</internalNodes><leafValues>1.476156e-01 -2.438506e-02 -8.349993e-02 -4.773782e-01</leafValues></_>
<_><internalNodes>1 2 1290 1.515315e-04 0 -1 1291 -8.450459e-03 -2 -3 1292 -9.839445e-04</internalNodes><leafValues>2.708233e-01 -8.955265e-02 -1.770544e-01 1.401325e-01</leafValues></_>
<_><internalNodes>1 2 1293 4.930796e-03 0 -1 1294 1.524293e-03 -2 -3 1295 4.424543e-03</internalNodes><leafValues>-2.754297e-02 2.135175e-01 -4.152332e-01 1.898622e-01</leafValues></_>
<_><internalNodes>1 2 1296 7.856133e-03 0 -1 1297 4.695701e-04 -2 -3 1298 -5.347741e-03</internalNodes><leafValues>-1.504629e-02 2.014551e-01 1.953941e-01 -3.631825e-01</leafValues></_>
<_><internalNodes>1 2 1299 1.693833e-02 0 -1 1300 -4.655620e-02 -2 -3 1301 -4.478125e-03</internalNodes><leafValues>-3.860188e-01 -1.588714e-02 3.697489e-01 9.786440e-03</leafValues></_>
<_><internalNodes>1 2 1302 8.798125e-03 0 -1 1303 -7.709801e-04 -2 -3 1304 -4.835587e-04</internalNodes><leafValues>1.190213e-01 -3.093587e-02 -8.411576e-01 -2.466128e-01</leafValues></_>
<_><internalNodes>1 2 1305 -3.610292e-03 0 -1 1306 2.104247e-02 -2 -3 1307 -4.130450e-03</internalNodes><leafValues>1.730480e-01 -4.223247e-01 7.124040e-02 -8.571953e-02</leafValues></_>
<_><internalNodes>1 2 1308 1.021861e-01 0 -1 1309 -1.178610e-03 -2 -3 1310 2.196966e-02</internalNodes><leafValues>1.752932e-01 -2.236434e-02 -6.684704e-01 6.541463e-02</leafValues></_>
<_><internalNodes>1 2 1311 -6.465752e-03 0 -1 1312 -1.312927e-02 -2 -3 1313 -3.249840e-03</internalNodes><leafValues>-5.664744e-01 2.500105e-01 8.304603e-02 -8.062734e-02</leafValues></_>
<_><internalNodes>1 2 1314 -4.702930e-03 0 -1 1315 3.350712e-04 -2 -3 1316 -1.059846e-02</internalNodes><leafValues>3.846255e-03 3.984707e-01 -3.451561e-01 -3.637827e-03</leafValues></_>
<_><internalNodes>1 2 1317 4.696574e-02 0 -1 1318 9.488816e-03 -2 -3 1319 -1.877993e-04</internalNodes><leafValues>-9.139852e-02 1.335400e-01 5.489132e-01 -1.266186e-02</leafValues></_>
<_><internalNodes>1 2 1320 -6.039285e-03 0 -1 1321 -2.494090e-04 -2 -3 1322 2.211696e-02</internalNodes><leafValues>-4.969631e-01 -9.476569e-02 -3.256367e-02 1.275917e-01</leafValues></_>
<_><internalNodes>1 2 1323 -1.194771e-03 0 -1 1324 -3.146338e-02 -2 -3 1325 2.302874e-02</internalNodes><leafValues>-7.625819e-01 3.709266e-01 -8.690121e-02 8.897139e-02</leafValues></_>
<_><internalNodes>1 2 1326 -1.627409e-03 0 -1 1327 2.869954e-04 -2 -3 1328 -4.969849e-03</internalNodes><leafValues>-3.543194e-01 6.520848e-02 1.754261e-01 -7.780430e-04</leafValues></_>
<_><internalNodes>1 2 1329 -1.074526e-03 0 -1 1330 -4.584199e-03 -2 -3 1331 9.453016e-03</internalNodes><leafValues>-1.782272e-01 2.085083e-01 -5.005450e-02 3.320378e-01</leafValues></_>
<_><internalNodes>1 2 1332 6.068522e-03 0 -1 1333 -5.327546e-03 -2 -3 1334 4.410249e-04</internalNodes><leafValues>1.150548e-01 -2.494459e-02 -3.883997e-01 8.908375e-03</leafValues></_>
<_><internalNodes>1 2 1335 1.583208e-03 0 -1 1336 2.676186e-02 -2 -3 1337 1.043845e-01</internalNodes><leafValues>4.207753e-02 -2.286634e-01 -4.278602e-01 1.745848e-01</leafValues></_>
<_><internalNodes>1 2 1338 -6.746708e-03 0 -1 1339 -1.866647e-03 -2 -3 1340 7.361685e-03</internalNodes><leafValues>-1.407639e-02 -5.544359e-01 2.437803e-02 -4.274056e-01</leafValues></_>
<_><internalNodes>1 2 1341 -4.652579e-03 0 -1 1342 -1.247624e-02 -2 -3 1343 -6.052456e-04</internalNodes><leafValues>5.985458e-01 -5.122372e-01 8.891465e-02 -5.192073e-02</leafValues></_>
<_><internalNodes>1 2 1344 3.799441e-04 0 -1 1345 -4.483509e-02 -2 -3 1346 -1.405622e-02</internalNodes><leafValues>1.528162e-01 -9.949986e-02 -5.183891e-01 1.663370e-01</leafValues></_>
<_><internalNodes>1 2 1347 -5.088005e-04 0 -1 1348 -2.759792e-04 -2 -3 1349 7.570454e-03</internalNodes><leafValues>-1.152088e-01 3.352689e-01 -1.600218e-02 -3.960503e-01</leafValues></_>
<_><internalNodes>1 2 1350 3.496291e-03 0 -1 1351 -5.086824e-03 -2 -3 1352 -2.061344e-02</internalNodes><leafValues>1.541122e-01 -2.665019e-02 1.527900e-01 -4.304918e-01</leafValues></_>
<_><internalNodes>1 2 1353 3.285393e-03 0 -1 1354 -1.287743e-03 -2 -3 1355 -4.673385e-04</internalNodes><leafValues>1.474639e-01 -5.922653e-02 -3.140005e-01 5.823651e-01</leafValues></_>
<_><internalNodes>1 2 1356 -4.839090e-03 0 -1 1357 3.668260e-03 -2 -3 1358 4.915426e-04</internalNodes><leafValues>-2.711035e-01 2.162763e-02 -9.158749e-03 3.147281e-01</leafValues></_>
<_><internalNodes>1 2 1359 5.828397e-04 0 -1 1360 1.175486e-02 -2 -3 1361 -1.245326e-02</internalNodes><leafValues>8.155756e-02 -3.840966e-01 -5.330597e-01 -7.621986e-02</leafValues></_>
<_><internalNodes>1 2 1362 6.135236e-02 0 -1 1363 -1.916207e-02 -2 -3 1364 2.376522e-02</internalNodes><leafValues>-2.984725e-01 2.362414e-02 -5.869894e-01 1.617887e-01</leafValues></_>
<_><internalNodes>1 2 1365 5.906107e-04 0 -1 1366 -1.541494e-03 -2 -3 1367 -1.022838e-03</internalNodes><leafValues>1.216764e-01 -9.453545e-02 -2.541257e-02 -2.802004e-01</leafValues></_>
<_><internalNodes>1 2 1368 6.329803e-03 0 -1 1369 -3.735910e-02 -2 -3 1370 -3.223663e-03</internalNodes><leafValues>-3.789094e-01 -9.325659e-03 -5.761219e-01 4.662795e-01</leafValues></_>
<_><internalNodes>1 2 1371 -7.069145e-02 0 -1 1372 -5.882487e-03 -2 -3 1373 -6.856108e-03</internalNodes><leafValues>1.448782e-01 -2.180274e-01 3.830017e-01 -6.062367e-03</leafValues></_>
<_><internalNodes>1 2 1374 -1.982492e-03 0 -1 1375 -1.992238e-01 -2 -3 1376 -1.117198e-02</internalNodes><leafValues>3.806680e-01 -4.787741e-01 2.788300e-01 -6.838419e-03</leafValues></_>
<_><internalNodes>1 2 1377 2.028791e-02 0 -1 1378 5.377899e-04 -2 -3 1379 1.775049e-02</internalNodes><leafValues>-5.125809e-02 1.041411e-01 -5.090688e-01 7.632782e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.224767e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 1380 -3.014404e-03 0 -1 1381 4.529651e-03 -2 -3 1382 5.074304e-02</internalNodes><leafValues>-5.407733e-02 2.129658e-01 -3.999533e-01 -4.106374e-02</leafValues></_>
<_><internalNodes>1 2 1383 -9.847789e-05 0 -1 1384 -1.763972e-02 -2 -3 1385 2.173878e-03</internalNodes><leafValues>3.691254e-02 -3.357846e-01 3.638853e-02 2.666484e-01</leafValues></_>
<_><internalNodes>1 2 1386 2.021682e-02 0 -1 1387 -1.615447e-02 -2 -3 1388 3.933483e-02</internalNodes><leafValues>7.180857e-02 -1.937464e-01 1.499551e-01 -2.502950e-01</leafValues></_>
<_><internalNodes>1 2 1389 -3.687220e-02 0 -1 1390 1.061055e-03 -2 -3 1391 1.055103e-02</internalNodes><leafValues>7.441958e-02 6.378482e-01 -7.898662e-02 1.596996e-01</leafValues></_>
<_><internalNodes>1 2 1392 -3.974703e-04 0 -1 1393 1.244411e-02 -2 -3 1394 5.608090e-02</internalNodes><leafValues>-3.752620e-01 6.967591e-02 1.926974e-03 2.767775e-01</leafValues></_>
<_><internalNodes>1 2 1395 1.524436e-03 0 -1 1396 -9.507566e-03 -2 -3 1397 2.140909e-02</internalNodes><leafValues>1.161464e-01 -1.979170e-01 7.683231e-02 5.418155e-01</leafValues></_>
<_><internalNodes>1 2 1398 1.548784e-02 0 -1 1399 8.600542e-03 -2 -3 1400 2.217744e-02</internalNodes><leafValues>-4.188105e-02 4.364928e-01 4.513722e-01 -7.681332e-03</leafValues></_>
<_><internalNodes>1 2 1401 -3.026769e-02 0 -1 1402 7.810264e-03 -2 -3 1403 4.391536e-02</internalNodes><leafValues>-9.018954e-02 2.570388e-01 -1.965932e-01 1.096223e-01</leafValues></_>
<_><internalNodes>1 2 1404 -1.649783e-03 0 -1 1405 2.583884e-02 -2 -3 1406 -7.354422e-04</internalNodes><leafValues>1.685647e-02 -5.006714e-01 -1.535551e-01 1.079819e-01</leafValues></_>
<_><internalNodes>1 2 1407 7.481640e-05 0 -1 1408 -2.795402e-03 -2 -3 1409 7.939566e-03</internalNodes><leafValues>2.385301e-01 9.010137e-03 -3.283404e-01 -2.499487e-02</leafValues></_>
<_><internalNodes>1 2 1410 8.830068e-03 0 -1 1411 -3.730125e-03 -2 -3 1412 2.168004e-02</internalNodes><leafValues>2.865656e-01 -8.984935e-02 2.233447e-01 -7.513646e-01</leafValues></_>
<_><internalNodes>1 2 1413 1.240604e-03 0 -1 1414 2.733218e-04 -2 -3 1415 1.111236e-02</internalNodes><leafValues>-1.123634e-01 1.511371e-01 1.280145e-01 -2.271270e-01</leafValues></_>
<_><internalNodes>1 2 1416 -3.392465e-03 0 -1 1417 -1.395248e-02 -2 -3 1418 6.823781e-03</internalNodes><leafValues>-6.192641e-01 2.772377e-01 -1.242527e-01 7.453124e-02</leafValues></_>
<_><internalNodes>1 2 1419 -1.109978e-03 0 -1 1420 -1.161006e-02 -2 -3 1421 -4.574953e-03</internalNodes><leafValues>2.677196e-01 -1.728563e-03 1.404674e-01 -1.440996e-01</leafValues></_>
<_><internalNodes>1 2 1422 -1.294414e-02 0 -1 1423 2.417413e-03 -2 -3 1424 4.126935e-02</internalNodes><leafValues>1.480018e-03 5.289851e-01 6.393141e-06 -4.313587e-01</leafValues></_>
<_><internalNodes>1 2 1425 -5.604482e-03 0 -1 1426 -2.307773e-03 -2 -3 1427 -4.705639e-03</internalNodes><leafValues>1.041684e-01 -4.398843e-01 3.292128e-01 -5.808604e-03</leafValues></_>
<_><internalNodes>1 2 1428 -1.725617e-04 0 -1 1429 1.774295e-02 -2 -3 1430 1.159922e-03</internalNodes><leafValues>-2.900408e-01 4.010195e-03 3.356162e-02 4.905667e-01</leafValues></_>
<_><internalNodes>1 2 1431 -4.309353e-03 0 -1 1432 -6.066744e-03 -2 -3 1433 1.180516e-04</internalNodes><leafValues>2.868201e-02 3.941259e-01 3.330197e-02 -2.379284e-01</leafValues></_>
<_><internalNodes>1 2 1434 3.377018e-04 0 -1 1435 3.229964e-03 -2 -3 1436 7.414253e-02</internalNodes><leafValues>-2.091589e-02 -4.598312e-01 1.225722e-01 -3.633924e-01</leafValues></_>
<_><internalNodes>1 2 1437 -1.103157e-02 0 -1 1438 7.433353e-04 -2 -3 1439 1.037408e-02</internalNodes><leafValues>2.301782e-01 -1.998945e-01 -5.672400e-02 3.141856e-01</leafValues></_>
<_><internalNodes>1 2 1440 2.029827e-04 0 -1 1441 -1.547559e-03 -2 -3 1442 -6.885490e-04</internalNodes><leafValues>1.933660e-02 -1.770240e-01 -1.871284e-01 1.290183e-01</leafValues></_>
<_><internalNodes>1 2 1443 8.213603e-03 0 -1 1444 -1.779385e-02 -2 -3 1445 4.073548e-02</internalNodes><leafValues>1.212261e-01 -1.901292e-01 -1.902446e-02 2.504750e-01</leafValues></_>
<_><internalNodes>1 2 1446 3.008189e-04 0 -1 1447 -3.965600e-04 -2 -3 1448 1.745637e-02</internalNodes><leafValues>1.285131e-01 -9.447840e-02 1.785364e-01 -4.660321e-01</leafValues></_>
<_><internalNodes>1 2 1449 8.829924e-03 0 -1 1450 -5.058647e-04 -2 -3 1451 -1.272415e-01</internalNodes><leafValues>-1.927040e-01 5.684242e-02 2.767754e-01 -5.922463e-01</leafValues></_>
<_><internalNodes>1 2 1452 -4.805289e-02 0 -1 1453 3.439464e-02 -2 -3 1454 1.820800e-02</internalNodes><leafValues>2.398593e-01 -6.969668e-01 -1.421300e-02 -4.930899e-01</leafValues></_>
<_><internalNodes>1 2 1455 -1.517412e-02 0 -1 1456 -6.876953e-03 -2 -3 1457 -4.774263e-03</internalNodes><leafValues>-1.211698e-01 4.882929e-01 2.742337e-01 -6.972256e-02</leafValues></_>
<_><internalNodes>1 2 1458 7.909178e-03 0 -1 1459 -2.538383e-03 -2 -3 1460 -2.412210e-02</internalNodes><leafValues>3.050559e-01 -4.140115e-02 -8.231771e-01 6.148649e-01</leafValues></_>
<_><internalNodes>1 2 1461 1.871208e-02 0 -1 1462 -2.970249e-04 -2 -3 1463 -1.018517e-03</internalNodes><leafValues>1.453051e-01 -2.356062e-02 -1.049261e-01 -5.994158e-01</leafValues></_>
<_><internalNodes>1 2 1464 1.304235e-02 0 -1 1465 -5.176234e-03 -2 -3 1466 -1.410067e-01</internalNodes><leafValues>-3.223590e-01 4.690432e-02 6.118528e-01 -4.455023e-01</leafValues></_>
<_><internalNodes>1 2 1467 -5.009958e-03 0 -1 1468 3.354697e-03 -2 -3 1469 1.130276e-02</internalNodes><leafValues>-3.611703e-01 5.130125e-02 5.184442e-03 2.886371e-01</leafValues></_>
<_><internalNodes>1 2 1470 3.260190e-02 0 -1 1471 5.609591e-03 -2 -3 1472 -5.480944e-02</internalNodes><leafValues>-3.303197e-02 1.169020e-01 4.684699e-01 -3.799903e-01</leafValues></_>
<_><internalNodes>1 2 1473 -5.516109e-03 0 -1 1474 -7.546728e-04 -2 -3 1475 3.776680e-03</internalNodes><leafValues>-6.453257e-01 -7.103529e-02 -5.801820e-02 1.286991e-01</leafValues></_>
<_><internalNodes>1 2 1476 1.522908e-03 0 -1 1477 1.578741e-03 -2 -3 1478 4.119289e-02</internalNodes><leafValues>-1.415739e-02 1.675564e-01 -1.709445e-01 4.169237e-01</leafValues></_>
<_><internalNodes>1 2 1479 9.741301e-03 0 -1 1480 -4.640883e-03 -2 -3 1481 1.292615e-02</internalNodes><leafValues>2.198772e-01 -2.496760e-02 -4.567282e-01 7.594539e-01</leafValues></_>
<_><internalNodes>1 2 1482 1.067041e-02 0 -1 1483 -9.743816e-04 -2 -3 1484 8.389814e-02</internalNodes><leafValues>1.763582e-01 -1.728631e-02 -7.074607e-01 1.809383e-01</leafValues></_>
<_><internalNodes>1 2 1485 -2.064536e-02 0 -1 1486 -2.368718e-03 -2 -3 1487 2.077902e-03</internalNodes><leafValues>-7.025512e-02 -7.279389e-01 3.790512e-02 -3.420837e-01</leafValues></_>
<_><internalNodes>1 2 1488 -2.044257e-03 0 -1 1489 -8.501042e-03 -2 -3 1490 -6.716136e-03</internalNodes><leafValues>-3.433844e-01 1.291278e-01 -4.895716e-01 -2.579796e-02</leafValues></_>
<_><internalNodes>1 2 1491 -1.642307e-03 0 -1 1492 3.747310e-02 -2 -3 1493 -1.372401e-03</internalNodes><leafValues>2.858351e-01 -2.186669e-01 1.771640e-01 -9.080762e-02</leafValues></_>
<_><internalNodes>1 2 1494 -2.255332e-03 0 -1 1495 -3.139047e-03 -2 -3 1496 -1.116786e-01</internalNodes><leafValues>5.966271e-01 9.707765e-02 2.069815e-01 -9.611945e-02</leafValues></_>
<_><internalNodes>1 2 1497 1.982779e-04 0 -1 1498 4.682646e-03 -2 -3 1499 -4.831027e-02</internalNodes><leafValues>-8.367397e-02 2.862706e-01 -4.558127e-01 1.248201e-01</leafValues></_>
<_><internalNodes>1 2 1500 -8.348525e-03 0 -1 1501 -8.174970e-02 -2 -3 1502 -1.750738e-03</internalNodes><leafValues>-7.731842e-01 1.912104e-01 3.987212e-01 -4.242679e-02</leafValues></_>
<_><internalNodes>1 2 1503 5.551407e-02 0 -1 1504 -1.634123e-03 -2 -3 1505 -2.460130e-02</internalNodes><leafValues>8.176444e-02 -9.371856e-02 3.958898e-01 -7.052954e-01</leafValues></_>
<_><internalNodes>1 2 1506 2.337705e-04 0 -1 1507 -3.105077e-03 -2 -3 1508 1.057185e-03</internalNodes><leafValues>3.479503e-01 -1.010783e-01 2.132019e-02 3.058874e-01</leafValues></_>
<_><internalNodes>1 2 1509 2.125492e-02 0 -1 1510 5.040294e-03 -2 -3 1511 -5.648323e-03</internalNodes><leafValues>4.322014e-02 -3.040379e-01 1.526029e-01 -5.403688e-01</leafValues></_>
<_><internalNodes>1 2 1512 1.030092e-02 0 -1 1513 5.879581e-03 -2 -3 1514 -1.221585e-02</internalNodes><leafValues>2.794158e-03 3.987170e-01 4.099662e-01 -3.200790e-01</leafValues></_>
<_><internalNodes>1 2 1515 -6.978183e-03 0 -1 1516 4.801291e-03 -2 -3 1517 -5.528350e-04</internalNodes><leafValues>-2.808278e-01 2.905264e-01 1.425471e-01 -4.687528e-02</leafValues></_>
<_><internalNodes>1 2 1518 3.268965e-03 0 -1 1519 -1.374716e-03 -2 -3 1520 4.602662e-02</internalNodes><leafValues>-2.229380e-01 5.753429e-02 -3.515412e-01 3.719091e-01</leafValues></_>
<_><internalNodes>1 2 1521 8.087977e-04 0 -1 1522 1.382416e-04 -2 -3 1523 2.243350e-02</internalNodes><leafValues>-9.252642e-02 8.617787e-02 3.123710e-01 -2.995791e-01</leafValues></_>
<_><internalNodes>1 2 1524 1.028915e-03 0 -1 1525 2.131071e-02 -2 -3 1526 -1.310957e-02</internalNodes><leafValues>-1.494701e-03 -2.743587e-01 -2.034365e-01 2.821143e-01</leafValues></_>
<_><internalNodes>1 2 1527 -1.011374e-03 0 -1 1528 -8.820130e-04 -2 -3 1529 1.919680e-02</internalNodes><leafValues>-1.742359e-01 1.617499e-01 -4.949326e-02 -5.341364e-01</leafValues></_>
<_><internalNodes>1 2 1530 4.869679e-03 0 -1 1531 -7.877917e-04 -2 -3 1532 1.958522e-01</internalNodes><leafValues>9.105670e-02 -9.911708e-02 1.294402e-01 -4.685544e-01</leafValues></_>
<_><internalNodes>1 2 1533 3.267454e-04 0 -1 1534 -4.904043e-02 -2 -3 1535 1.267975e-03</internalNodes><leafValues>-2.328290e-01 4.894976e-02 -2.387543e-01 2.510982e-01</leafValues></_>
<_><internalNodes>1 2 1536 2.370025e-02 0 -1 1537 -1.688428e-02 -2 -3 1538 -3.647625e-02</internalNodes><leafValues>3.478647e-01 -2.740228e-02 -7.435928e-01 5.630046e-01</leafValues></_>
<_><internalNodes>1 2 1539 -7.114960e-04 0 -1 1540 -1.346785e-02 -2 -3 1541 1.534389e-04</internalNodes><leafValues>-4.410757e-01 -4.604376e-02 9.040321e-02 -1.389592e-01</leafValues></_>
<_><internalNodes>1 2 1542 2.268728e-01 0 -1 1543 -2.725690e-02 -2 -3 1544 2.331255e-02</internalNodes><leafValues>-4.076803e-01 2.108216e-02 -7.833680e-01 -4.762016e-03</leafValues></_>
<_><internalNodes>1 2 1545 -1.445036e-04 0 -1 1546 3.676035e-03 -2 -3 1547 4.191518e-03</internalNodes><leafValues>-2.398911e-01 5.759134e-02 6.093539e-03 2.750933e-01</leafValues></_>
<_><internalNodes>1 2 1548 -5.597968e-03 0 -1 1549 -4.754983e-03 -2 -3 1550 -9.345680e-03</internalNodes><leafValues>-7.851973e-01 3.589006e-01 6.939851e-02 -8.642380e-02</leafValues></_>
<_><internalNodes>1 2 1551 4.385326e-02 0 -1 1552 -1.361806e-02 -2 -3 1553 7.698530e-02</internalNodes><leafValues>1.146137e-01 -1.166176e-01 2.731783e-02 5.030116e-01</leafValues></_>
<_><internalNodes>1 2 1554 1.049992e-02 0 -1 1555 1.857296e-02 -2 -3 1556 1.833222e-01</internalNodes><leafValues>8.591175e-03 3.245678e-01 -4.263978e-01 6.768023e-01</leafValues></_>
<_><internalNodes>1 2 1557 4.723549e-03 0 -1 1558 1.195437e-02 -2 -3 1559 -2.399490e-02</internalNodes><leafValues>-1.228080e-01 7.469826e-02 2.943212e-01 -1.246635e-01</leafValues></_>
<_><internalNodes>1 2 1560 9.320802e-04 0 -1 1561 1.193100e-02 -2 -3 1562 -2.065223e-03</internalNodes><leafValues>-8.274428e-03 -4.412263e-01 4.262515e-01 -2.247447e-02</leafValues></_>
<_><internalNodes>1 2 1563 -9.911604e-03 0 -1 1564 -7.429290e-03 -2 -3 1565 -2.392589e-03</internalNodes><leafValues>-4.071333e-01 2.734596e-01 2.948954e-01 -4.514093e-02</leafValues></_>
<_><internalNodes>1 2 1566 5.701603e-02 0 -1 1567 -3.698002e-02 -2 -3 1568 1.891743e-03</internalNodes><leafValues>1.893832e-01 -7.370976e-02 1.383848e-02 4.263478e-01</leafValues></_>
<_><internalNodes>1 2 1569 -8.038004e-03 0 -1 1570 -2.536045e-03 -2 -3 1571 3.382094e-03</internalNodes><leafValues>-4.318787e-01 3.382966e-01 -8.963752e-02 6.360759e-02</leafValues></_>
<_><internalNodes>1 2 1572 -2.985326e-03 0 -1 1573 -3.479365e-04 -2 -3 1574 1.086938e-02</internalNodes><leafValues>1.981543e-04 -4.048466e-01 -2.053470e-02 1.776403e-01</leafValues></_>
<_><internalNodes>1 2 1575 -2.138630e-04 0 -1 1576 1.440874e-02 -2 -3 1577 -7.920422e-04</internalNodes><leafValues>-2.525996e-01 4.804599e-01 2.749745e-01 1.783905e-02</leafValues></_>
<_><internalNodes>1 2 1578 -1.029746e-02 0 -1 1579 5.961339e-02 -2 -3 1580 4.639972e-02</internalNodes><leafValues>3.041698e-01 -2.631269e-01 -1.748692e-02 -5.043918e-01</leafValues></_>
<_><internalNodes>1 2 1581 2.244982e-03 0 -1 1582 -1.824837e-03 -2 -3 1583 -2.199778e-03</internalNodes><leafValues>4.668125e-02 -1.651671e-01 -8.039748e-02 2.443429e-01</leafValues></_>
<_><internalNodes>1 2 1584 -1.982010e-03 0 -1 1585 1.590961e-03 -2 -3 1586 7.277858e-02</internalNodes><leafValues>4.727997e-02 2.769356e-01 -1.051011e-01 1.514019e-01</leafValues></_>
<_><internalNodes>1 2 1587 1.544692e-03 0 -1 1588 -2.294876e-02 -2 -3 1589 -2.675053e-03</internalNodes><leafValues>-5.061278e-01 4.291395e-02 -3.879568e-01 -1.329826e-02</leafValues></_>
<_><internalNodes>1 2 1590 7.449001e-03 0 -1 1591 -8.116798e-03 -2 -3 1592 1.674314e-03</internalNodes><leafValues>1.417235e-01 -6.430042e-02 5.216285e-01 -5.968693e-01</leafValues></_>
<_><internalNodes>1 2 1593 1.307698e-02 0 -1 1594 1.088644e-04 -2 -3 1595 -1.273600e-02</internalNodes><leafValues>-8.364244e-02 8.913531e-02 -2.394488e-01 4.324579e-01</leafValues></_>
<_><internalNodes>1 2 1596 4.946876e-04 0 -1 1597 -4.679386e-03 -2 -3 1598 -4.945884e-03</internalNodes><leafValues>8.581033e-02 -1.687914e-01 8.959855e-02 -3.634788e-01</leafValues></_>
<_><internalNodes>1 2 1599 5.258640e-04 0 -1 1600 -1.579499e-04 -2 -3 1601 1.428177e-03</internalNodes><leafValues>8.010640e-02 -1.470958e-01 2.464581e-01 -4.517759e-01</leafValues></_>
<_><internalNodes>1 2 1602 -6.212490e-03 0 -1 1603 3.129369e-02 -2 -3 1604 -6.767898e-03</internalNodes><leafValues>2.898163e-03 6.084997e-01 1.365913e-01 -5.920398e-02</leafValues></_>
<_><internalNodes>1 2 1605 4.679919e-03 0 -1 1606 -9.986051e-03 -2 -3 1607 1.785912e-03</internalNodes><leafValues>1.064034e-01 -2.717751e-02 -3.155800e-01 6.095487e-01</leafValues></_>
<_><internalNodes>1 2 1608 6.596296e-02 0 -1 1609 7.718852e-04 -2 -3 1610 -1.999926e-02</internalNodes><leafValues>3.448363e-02 -1.399972e-01 4.331290e-01 -3.787012e-01</leafValues></_>
<_><internalNodes>1 2 1611 -3.678227e-03 0 -1 1612 -6.346417e-02 -2 -3 1613 3.012891e-02</internalNodes><leafValues>-2.313934e-01 1.425329e-01 -1.291028e-03 -2.879885e-01</leafValues></_>
<_><internalNodes>1 2 1614 7.412675e-02 0 -1 1615 -3.994318e-03 -2 -3 1616 6.560673e-03</internalNodes><leafValues>1.011633e-01 -3.978039e-02 -6.841483e-01 3.690422e-01</leafValues></_>
<_><internalNodes>1 2 1617 -8.931715e-04 0 -1 1618 3.866106e-03 -2 -3 1619 2.152389e-03</internalNodes><leafValues>2.030460e-01 -2.476996e-01 -8.305590e-02 5.869793e-02</leafValues></_>
<_><internalNodes>1 2 1620 -1.503071e-02 0 -1 1621 -3.312259e-02 -2 -3 1622 7.715866e-04</internalNodes><leafValues>7.980646e-01 -8.154955e-01 5.772137e-02 -1.399326e-01</leafValues></_>
<_><internalNodes>1 2 1623 -1.143136e-02 0 -1 1624 1.483525e-03 -2 -3 1625 -1.264012e-02</internalNodes><leafValues>-8.068150e-02 2.542034e-01 6.747626e-02 -1.358516e-01</leafValues></_>
<_><internalNodes>1 2 1626 -1.904113e-02 0 -1 1627 -1.142310e-02 -2 -3 1628 2.603144e-04</internalNodes><leafValues>4.138576e-01 -6.374990e-01 6.312366e-02 -1.175232e-01</leafValues></_>
<_><internalNodes>1 2 1629 7.068653e-03 0 -1 1630 -2.169314e-03 -2 -3 1631 -1.789793e-01</internalNodes><leafValues>1.708032e-01 -2.173403e-03 4.976461e-01 -4.067368e-01</leafValues></_>
<_><internalNodes>1 2 1632 1.946079e-02 0 -1 1633 1.695020e-02 -2 -3 1634 1.577045e-02</internalNodes><leafValues>-2.533375e-02 1.321426e-01 -4.625017e-01 8.337686e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.300658e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 1635 2.834465e-03 0 -1 1636 3.079277e-03 -2 -3 1637 -1.128819e-02</internalNodes><leafValues>-3.058988e-01 -1.123055e-02 3.802975e-01 1.644953e-02</leafValues></_>
<_><internalNodes>1 2 1638 6.300920e-03 0 -1 1639 -6.660391e-04 -2 -3 1640 -6.650786e-02</internalNodes><leafValues>-1.586560e-01 1.003931e-01 -2.788221e-03 -3.849591e-01</leafValues></_>
<_><internalNodes>1 2 1641 -1.149424e-02 0 -1 1642 7.168772e-03 -2 -3 1643 -1.921377e-03</internalNodes><leafValues>4.335671e-01 -4.906139e-01 2.021370e-01 -7.645955e-02</leafValues></_>
<_><internalNodes>1 2 1644 1.938222e-02 0 -1 1645 8.958537e-03 -2 -3 1646 1.010804e-01</internalNodes><leafValues>-1.469556e-01 2.070563e-01 -1.902072e-01 3.939153e-01</leafValues></_>
<_><internalNodes>1 2 1647 -1.531048e-02 0 -1 1648 3.178232e-02 -2 -3 1649 -7.681506e-02</internalNodes><leafValues>3.042700e-02 3.775508e-01 1.363817e-01 -1.973714e-01</leafValues></_>
<_><internalNodes>1 2 1650 -1.822121e-02 0 -1 1651 -1.437947e-02 -2 -3 1652 6.398000e-03</internalNodes><leafValues>-6.957708e-01 4.366169e-01 -5.127603e-02 1.469238e-01</leafValues></_>
<_><internalNodes>1 2 1653 7.010639e-02 0 -1 1654 -4.111963e-03 -2 -3 1655 -4.269602e-02</internalNodes><leafValues>-2.258703e-01 4.213672e-02 2.062233e-01 -6.277279e-01</leafValues></_>
<_><internalNodes>1 2 1656 -1.686203e-04 0 -1 1657 -9.097005e-03 -2 -3 1658 -9.858389e-03</internalNodes><leafValues>-1.476907e-01 1.971853e-01 3.210563e-01 -1.305278e-01</leafValues></_>
<_><internalNodes>1 2 1659 1.342139e-04 0 -1 1660 -1.076543e-02 -2 -3 1661 4.847718e-02</internalNodes><leafValues>4.152761e-01 3.585977e-02 -2.841107e-01 1.294337e-01</leafValues></_>
<_><internalNodes>1 2 1662 1.640709e-02 0 -1 1663 8.470331e-04 -2 -3 1664 -8.092263e-03</internalNodes><leafValues>-1.017071e-01 1.388578e-01 -4.159722e-01 2.932382e-01</leafValues></_>
<_><internalNodes>1 2 1665 1.720257e-03 0 -1 1666 1.518379e-03 -2 -3 1667 8.742984e-03</internalNodes><leafValues>-2.966178e-01 4.073590e-02 1.699328e-01 -5.566516e-02</leafValues></_>
<_><internalNodes>1 2 1668 -1.785339e-02 0 -1 1669 -5.536146e-03 -2 -3 1670 -9.082254e-03</internalNodes><leafValues>-2.089890e-01 3.395156e-01 1.522688e-01 -7.008370e-02</leafValues></_>
<_><internalNodes>1 2 1671 7.369847e-03 0 -1 1672 3.263337e-04 -2 -3 1673 3.052064e-03</internalNodes><leafValues>3.427313e-02 -1.508484e-01 2.964280e-01 -3.022937e-01</leafValues></_>
<_><internalNodes>1 2 1674 -6.381082e-03 0 -1 1675 -1.139384e-02 -2 -3 1676 -2.343369e-04</internalNodes><leafValues>1.474900e-01 -4.027000e-01 1.163130e-01 -1.103590e-01</leafValues></_>
<_><internalNodes>1 2 1677 1.823766e-03 0 -1 1678 1.677025e-02 -2 -3 1679 -3.464643e-03</internalNodes><leafValues>-7.600929e-02 3.411262e-01 3.824873e-01 6.463584e-02</leafValues></_>
<_><internalNodes>1 2 1680 9.089017e-03 0 -1 1681 2.402825e-02 -2 -3 1682 -2.976781e-03</internalNodes><leafValues>-1.699475e-03 -3.321756e-01 2.359105e-01 -1.052885e-01</leafValues></_>
<_><internalNodes>1 2 1683 -1.515043e-02 0 -1 1684 -2.854597e-04 -2 -3 1685 -5.298855e-02</internalNodes><leafValues>2.900374e-01 -9.856581e-02 1.679847e-01 -1.403293e-01</leafValues></_>
<_><internalNodes>1 2 1686 -4.780457e-03 0 -1 1687 -2.221635e-02 -2 -3 1688 2.677334e-03</internalNodes><leafValues>1.639262e-01 -4.848251e-01 -2.090655e-03 3.331512e-01</leafValues></_>
<_><internalNodes>1 2 1689 3.348701e-04 0 -1 1690 -4.428645e-04 -2 -3 1691 -8.025151e-03</internalNodes><leafValues>1.474511e-02 -2.180300e-01 3.911117e-01 -5.041041e-03</leafValues></_>
<_><internalNodes>1 2 1692 -1.411807e-04 0 -1 1693 -6.840912e-03 -2 -3 1694 7.052232e-03</internalNodes><leafValues>4.206051e-01 2.891635e-02 -7.075737e-02 3.751419e-01</leafValues></_>
<_><internalNodes>1 2 1695 3.994052e-03 0 -1 1696 9.655543e-03 -2 -3 1697 -1.458236e-03</internalNodes><leafValues>-1.831964e-01 4.319438e-02 -2.202411e-01 1.087526e-01</leafValues></_>
<_><internalNodes>1 2 1698 -3.077633e-03 0 -1 1699 6.068611e-02 -2 -3 1700 2.995422e-04</internalNodes><leafValues>-3.247471e-01 4.921539e-01 -6.711028e-02 1.155244e-01</leafValues></_>
<_><internalNodes>1 2 1701 3.476370e-04 0 -1 1702 4.138264e-03 -2 -3 1703 -4.914367e-02</internalNodes><leafValues>-6.491024e-02 6.029232e-01 4.287712e-01 3.348559e-02</leafValues></_>
<_><internalNodes>1 2 1704 6.577662e-03 0 -1 1705 1.066532e-03 -2 -3 1706 3.600726e-03</internalNodes><leafValues>5.783694e-03 3.463646e-01 -2.288211e-01 1.358254e-01</leafValues></_>
<_><internalNodes>1 2 1707 2.790142e-03 0 -1 1708 -1.532741e-03 -2 -3 1709 5.626500e-04</internalNodes><leafValues>1.397722e-01 -3.203998e-02 -4.447362e-01 1.287122e-01</leafValues></_>
<_><internalNodes>1 2 1710 8.213253e-04 0 -1 1711 2.376097e-03 -2 -3 1712 1.541331e-02</internalNodes><leafValues>-9.588234e-02 1.423169e-01 -2.837367e-02 2.507562e-01</leafValues></_>
<_><internalNodes>1 2 1713 -1.281228e-03 0 -1 1714 1.919549e-03 -2 -3 1715 -2.594738e-03</internalNodes><leafValues>4.605457e-01 -1.729236e-01 2.674129e-01 -4.891473e-02</leafValues></_>
<_><internalNodes>1 2 1716 -2.721317e-04 0 -1 1717 -6.973223e-03 -2 -3 1718 -1.075492e-03</internalNodes><leafValues>-3.277052e-01 1.461014e-01 1.157327e-01 -1.466578e-01</leafValues></_>
<_><internalNodes>1 2 1719 -1.552487e-02 0 -1 1720 -2.598622e-02 -2 -3 1721 -2.124562e-04</internalNodes><leafValues>9.235647e-02 -5.559190e-01 -1.837425e-01 7.286539e-02</leafValues></_>
<_><internalNodes>1 2 1722 1.529454e-02 0 -1 1723 1.362108e-02 -2 -3 1724 4.637508e-03</internalNodes><leafValues>-4.940443e-03 1.680693e-01 -5.204512e-01 -3.415647e-03</leafValues></_>
<_><internalNodes>1 2 1725 -3.195507e-03 0 -1 1726 1.787886e-03 -2 -3 1727 -3.197317e-04</internalNodes><leafValues>3.087262e-01 -2.662023e-02 9.666133e-02 -1.112700e-01</leafValues></_>
<_><internalNodes>1 2 1728 -1.727115e-01 0 -1 1729 3.579244e-02 -2 -3 1730 3.539350e-03</internalNodes><leafValues>5.967879e-01 -5.786488e-01 -4.003172e-03 -3.555803e-01</leafValues></_>
<_><internalNodes>1 2 1731 1.557655e-03 0 -1 1732 2.512090e-02 -2 -3 1733 -1.644664e-02</internalNodes><leafValues>4.118170e-02 -2.581675e-01 -1.396524e-02 -5.041151e-01</leafValues></_>
<_><internalNodes>1 2 1734 1.871594e-02 0 -1 1735 -4.573557e-03 -2 -3 1736 -3.136184e-02</internalNodes><leafValues>1.206444e-01 -6.078467e-02 -6.519805e-01 4.890415e-01</leafValues></_>
<_><internalNodes>1 2 1737 -1.983826e-02 0 -1 1738 -5.075469e-03 -2 -3 1739 -1.250537e-02</internalNodes><leafValues>-3.432718e-01 2.874114e-01 -2.802961e-01 -8.516747e-03</leafValues></_>
<_><internalNodes>1 2 1740 1.061352e-02 0 -1 1741 -4.343294e-04 -2 -3 1742 4.091586e-02</internalNodes><leafValues>9.688946e-02 -6.649206e-02 2.705318e-02 5.148376e-01</leafValues></_>
<_><internalNodes>1 2 1743 2.574011e-02 0 -1 1744 8.169278e-02 -2 -3 1745 -2.994903e-03</internalNodes><leafValues>-8.686149e-02 1.643181e-01 5.613512e-01 -7.438110e-02</leafValues></_>
<_><internalNodes>1 2 1746 5.272503e-04 0 -1 1747 5.141548e-03 -2 -3 1748 9.952900e-03</internalNodes><leafValues>-1.317759e-02 -2.359592e-01 2.445559e-01 -2.214009e-01</leafValues></_>
<_><internalNodes>1 2 1749 -1.348720e-03 0 -1 1750 -9.379765e-03 -2 -3 1751 1.822820e-03</internalNodes><leafValues>-5.671899e-01 1.722386e-01 -1.260663e-01 6.509414e-02</leafValues></_>
<_><internalNodes>1 2 1752 2.788871e-04 0 -1 1753 8.088793e-02 -2 -3 1754 -5.354078e-02</internalNodes><leafValues>-9.222897e-02 1.775099e-01 -3.276542e-01 1.739518e-01</leafValues></_>
<_><internalNodes>1 2 1755 1.352518e-02 0 -1 1756 2.850766e-03 -2 -3 1757 6.232485e-03</internalNodes><leafValues>-4.021562e-02 3.254564e-01 1.719549e-01 7.297438e-01</leafValues></_>
<_><internalNodes>1 2 1758 9.152471e-03 0 -1 1759 7.003322e-04 -2 -3 1760 -5.013104e-02</internalNodes><leafValues>-1.184465e-01 6.129820e-02 3.357807e-01 -7.481874e-02</leafValues></_>
<_><internalNodes>1 2 1761 -4.054360e-03 0 -1 1762 -5.634633e-03 -2 -3 1763 3.750256e-03</internalNodes><leafValues>1.965614e-01 -1.416326e-01 -2.029668e-01 3.957919e-02</leafValues></_>
<_><internalNodes>1 2 1764 -7.451135e-04 0 -1 1765 -9.212527e-03 -2 -3 1766 9.668315e-03</internalNodes><leafValues>3.911795e-01 4.069630e-02 -6.491056e-02 4.339029e-01</leafValues></_>
<_><internalNodes>1 2 1767 7.254916e-03 0 -1 1768 -4.966729e-04 -2 -3 1769 1.141917e-01</internalNodes><leafValues>-1.072856e-01 6.663095e-02 -7.081669e-01 5.745836e-01</leafValues></_>
<_><internalNodes>1 2 1770 -3.902965e-03 0 -1 1771 6.214649e-04 -2 -3 1772 2.907836e-02</internalNodes><leafValues>3.485109e-02 3.735260e-01 -1.648356e-02 -4.356597e-01</leafValues></_>
<_><internalNodes>1 2 1773 1.251497e-02 0 -1 1774 -1.637587e-03 -2 -3 1775 -1.540312e-02</internalNodes><leafValues>-2.696415e-01 6.201819e-03 6.007477e-01 -1.683490e-01</leafValues></_>
<_><internalNodes>1 2 1776 -2.146518e-03 0 -1 1777 -5.977706e-03 -2 -3 1778 -3.918373e-04</internalNodes><leafValues>-5.986231e-01 2.201670e-01 1.619684e-01 -1.198820e-01</leafValues></_>
<_><internalNodes>1 2 1779 1.535160e-02 0 -1 1780 -5.519180e-03 -2 -3 1781 3.644079e-02</internalNodes><leafValues>-4.251831e-01 -7.026472e-03 2.581673e-01 -5.439485e-01</leafValues></_>
<_><internalNodes>1 2 1782 -1.208062e-02 0 -1 1783 -1.054034e-02 -2 -3 1784 1.449038e-02</internalNodes><leafValues>-5.034064e-01 4.346133e-01 -3.686235e-02 4.791814e-01</leafValues></_>
<_><internalNodes>1 2 1785 5.470119e-03 0 -1 1786 9.095832e-03 -2 -3 1787 -8.543743e-03</internalNodes><leafValues>3.386052e-02 -4.852050e-01 -1.031135e-02 -7.796779e-01</leafValues></_>
<_><internalNodes>1 2 1788 -3.354698e-03 0 -1 1789 2.369439e-02 -2 -3 1790 2.766512e-04</internalNodes><leafValues>-3.912814e-01 1.457040e-01 -5.482235e-02 8.729900e-02</leafValues></_>
<_><internalNodes>1 2 1791 1.857206e-03 0 -1 1792 -4.599849e-04 -2 -3 1793 7.054225e-03</internalNodes><leafValues>-1.917605e-01 4.886442e-02 -4.511612e-01 3.067016e-01</leafValues></_>
<_><internalNodes>1 2 1794 7.531619e-03 0 -1 1795 1.256079e-02 -2 -3 1796 -1.553893e-02</internalNodes><leafValues>-7.156533e-02 1.654259e-01 -3.180464e-01 2.990585e-01</leafValues></_>
<_><internalNodes>1 2 1797 1.173309e-02 0 -1 1798 2.726638e-04 -2 -3 1799 7.760844e-03</internalNodes><leafValues>1.178967e-03 -2.907042e-01 6.551791e-02 7.026274e-01</leafValues></_>
<_><internalNodes>1 2 1800 1.982008e-04 0 -1 1801 4.164380e-03 -2 -3 1802 1.064642e-02</internalNodes><leafValues>8.456549e-03 2.761502e-01 -1.619410e-01 5.288612e-01</leafValues></_>
<_><internalNodes>1 2 1803 2.536149e-03 0 -1 1804 2.358098e-02 -2 -3 1805 -9.827971e-05</internalNodes><leafValues>-2.199625e-01 3.484016e-02 -7.299025e-02 1.349190e-01</leafValues></_>
<_><internalNodes>1 2 1806 1.783285e-02 0 -1 1807 -1.525197e-02 -2 -3 1808 1.965743e-03</internalNodes><leafValues>-2.800057e-01 -5.141758e-04 7.047149e-02 6.431632e-01</leafValues></_>
<_><internalNodes>1 2 1809 2.049147e-04 0 -1 1810 5.658193e-03 -2 -3 1811 3.651223e-03</internalNodes><leafValues>-1.203331e-01 6.983454e-02 1.412872e-01 -3.104409e-01</leafValues></_>
<_><internalNodes>1 2 1812 3.644734e-04 0 -1 1813 4.447542e-03 -2 -3 1814 2.939522e-03</internalNodes><leafValues>-9.586600e-02 2.613507e-01 -1.185980e-02 2.728629e-01</leafValues></_>
<_><internalNodes>1 2 1815 -3.934116e-02 0 -1 1816 -1.601833e-03 -2 -3 1817 -4.805614e-03</internalNodes><leafValues>9.213071e-02 -5.106278e-01 -3.926019e-01 3.355481e-02</leafValues></_>
<_><internalNodes>1 2 1818 1.562942e-03 0 -1 1819 -3.495853e-03 -2 -3 1820 -1.592076e-02</internalNodes><leafValues>1.495487e-01 -1.392995e-01 3.483235e-01 3.797043e-02</leafValues></_>
<_><internalNodes>1 2 1821 9.457208e-04 0 -1 1822 1.884099e-04 -2 -3 1823 5.667014e-02</internalNodes><leafValues>1.402613e-01 -1.384823e-01 -1.697398e-01 2.253040e-01</leafValues></_>
<_><internalNodes>1 2 1824 -9.025152e-04 0 -1 1825 -1.391801e-02 -2 -3 1826 -4.861016e-04</internalNodes><leafValues>5.604439e-02 -3.142361e-01 -6.017996e-02 6.418955e-02</leafValues></_>
<_><internalNodes>1 2 1827 1.834968e-01 0 -1 1828 9.166339e-03 -2 -3 1829 -5.451984e-03</internalNodes><leafValues>1.863850e-02 -4.960329e-01 8.734387e-01 -6.565212e-01</leafValues></_>
<_><internalNodes>1 2 1830 2.665363e-03 0 -1 1831 2.951749e-03 -2 -3 1832 -2.638651e-02</internalNodes><leafValues>-1.668804e-01 5.875907e-02 2.097905e-01 -1.666662e-02</leafValues></_>
<_><internalNodes>1 2 1833 2.391988e-03 0 -1 1834 1.909070e-03 -2 -3 1835 8.256091e-04</internalNodes><leafValues>-7.484139e-02 4.951934e-02 2.972923e-01 -6.221593e-02</leafValues></_>
<_><internalNodes>1 2 1836 1.559625e-02 0 -1 1837 1.147257e-02 -2 -3 1838 1.150531e-01</internalNodes><leafValues>-1.573282e-03 -2.271800e-01 3.319636e-01 -5.795358e-01</leafValues></_>
<_><internalNodes>1 2 1839 1.973687e-03 0 -1 1840 1.099725e-03 -2 -3 1841 -1.893694e-02</internalNodes><leafValues>-6.219107e-02 7.168665e-02 -6.570152e-01 6.545224e-01</leafValues></_>
<_><internalNodes>1 2 1842 3.585597e-02 0 -1 1843 6.242028e-02 -2 -3 1844 4.267587e-03</internalNodes><leafValues>-2.068197e-02 2.446683e-01 -7.245677e-01 1.757122e-01</leafValues></_>
<_><internalNodes>1 2 1845 1.815387e-04 0 -1 1846 1.573759e-02 -2 -3 1847 -6.705574e-02</internalNodes><leafValues>-3.791096e-02 -3.528007e-01 -4.115563e-01 1.478564e-01</leafValues></_>
<_><internalNodes>1 2 1848 -4.990520e-04 0 -1 1849 1.168056e-03 -2 -3 1850 7.955883e-03</internalNodes><leafValues>1.104227e-01 -1.638447e-01 -1.069224e-01 1.763549e-01</leafValues></_>
<_><internalNodes>1 2 1851 -4.056457e-04 0 -1 1852 -3.135668e-03 -2 -3 1853 -6.052860e-02</internalNodes><leafValues>-2.502241e-01 1.394665e-01 -2.597197e-01 2.473496e-04</leafValues></_>
<_><internalNodes>1 2 1854 2.292721e-04 0 -1 1855 1.078982e-04 -2 -3 1856 -6.495215e-03</internalNodes><leafValues>1.069733e-01 -1.307636e-01 1.113783e-01 -2.950701e-01</leafValues></_>
<_><internalNodes>1 2 1857 1.253277e-02 0 -1 1858 -6.353956e-03 -2 -3 1859 3.298353e-02</internalNodes><leafValues>2.065269e-01 -2.995238e-02 -6.269569e-01 8.518457e-01</leafValues></_>
<_><internalNodes>1 2 1860 -7.221777e-03 0 -1 1861 -1.206905e-02 -2 -3 1862 3.748882e-02</internalNodes><leafValues>-5.812625e-01 2.978103e-01 -1.897993e-03 -4.889524e-01</leafValues></_>
<_><internalNodes>1 2 1863 -2.631205e-03 0 -1 1864 -1.904080e-02 -2 -3 1865 -1.650163e-03</internalNodes><leafValues>8.475446e-02 -5.935951e-01 8.922930e-02 -5.016357e-02</leafValues></_>
<_><internalNodes>1 2 1866 -6.935489e-05 0 -1 1867 -1.209139e-02 -2 -3 1868 -2.566329e-02</internalNodes><leafValues>3.891565e-03 -3.001629e-01 2.095789e-01 1.827871e-02</leafValues></_>
<_><internalNodes>1 2 1869 5.520378e-03 0 -1 1870 1.347201e-03 -2 -3 1871 6.464044e-02</internalNodes><leafValues>1.143636e-02 -2.244653e-01 1.755951e-01 -4.596728e-01</leafValues></_>
<_><internalNodes>1 2 1872 -2.503986e-02 0 -1 1873 8.027486e-03 -2 -3 1874 -1.636837e-01</internalNodes><leafValues>-5.929882e-01 5.738772e-01 -2.648360e-01 2.411934e-02</leafValues></_>
<_><internalNodes>1 2 1875 6.854230e-03 0 -1 1876 7.882072e-03 -2 -3 1877 8.938131e-03</internalNodes><leafValues>-3.367273e-03 -3.754015e-01 3.701516e-01 -1.243504e-01</leafValues></_>
<_><internalNodes>1 2 1878 4.556744e-03 0 -1 1879 2.452967e-02 -2 -3 1880 -5.538208e-03</internalNodes><leafValues>-7.235546e-03 -7.004359e-01 -4.073698e-01 6.472701e-01</leafValues></_>
<_><internalNodes>1 2 1881 -1.057556e-02 0 -1 1882 -1.066686e-02 -2 -3 1883 -2.262060e-02</internalNodes><leafValues>-7.673245e-01 5.182434e-01 -2.185458e-01 6.022169e-03</leafValues></_>
<_><internalNodes>1 2 1884 3.486021e-03 0 -1 1885 -9.529976e-03 -2 -3 1886 8.761720e-03</internalNodes><leafValues>-1.781782e-01 2.601821e-03 2.205226e-01 -1.284064e-01</leafValues></_>
<_><internalNodes>1 2 1887 -2.432130e-02 0 -1 1888 -1.513042e-03 -2 -3 1889 -1.691226e-02</internalNodes><leafValues>4.585776e-01 -7.485268e-01 1.306063e-01 -1.187233e-02</leafValues></_>
<_><internalNodes>1 2 1890 -9.797337e-03 0 -1 1891 1.474451e-03 -2 -3 1892 6.678788e-03</internalNodes><leafValues>-5.804131e-01 5.157222e-02 -4.056101e-02 1.036602e-01</leafValues></_>
<_><internalNodes>1 2 1893 -1.679616e-02 0 -1 1894 -1.186404e-02 -2 -3 1895 2.580535e-02</internalNodes><leafValues>9.218513e-01 -5.933667e-01 1.752675e-02 -4.831048e-01</leafValues></_>
<_><internalNodes>1 2 1896 1.514451e-02 0 -1 1897 1.609737e-03 -2 -3 1898 1.348522e-03</internalNodes><leafValues>-3.718485e-02 1.408908e-01 -5.159363e-01 2.208850e-01</leafValues></_>
<_><internalNodes>1 2 1899 -5.474760e-03 0 -1 1900 5.283366e-03 -2 -3 1901 -2.424627e-03</internalNodes><leafValues>2.524671e-01 -1.348361e-01 1.096460e-01 -1.310455e-01</leafValues></_>
<_><internalNodes>1 2 1902 -3.309693e-03 0 -1 1903 -5.485317e-02 -2 -3 1904 4.436670e-03</internalNodes><leafValues>5.045740e-01 -4.582983e-01 2.827613e-02 -4.766571e-01</leafValues></_>
<_><internalNodes>1 2 1905 -8.131448e-03 0 -1 1906 1.784641e-02 -2 -3 1907 5.590478e-03</internalNodes><leafValues>5.896881e-01 -5.842950e-01 -5.067109e-02 9.942922e-02</leafValues></_>
<_><internalNodes>1 2 1908 -3.137976e-04 0 -1 1909 1.749939e-02 -2 -3 1910 4.006789e-03</internalNodes><leafValues>-1.113650e-02 2.126221e-01 -9.819455e-02 2.288132e-01</leafValues></_>
<_><internalNodes>1 2 1911 4.454089e-02 0 -1 1912 4.795530e-03 -2 -3 1913 -7.870674e-03</internalNodes><leafValues>-1.522115e-02 -3.805389e-01 -7.480188e-01 2.406985e-01</leafValues></_>
<_><internalNodes>1 2 1914 -6.362621e-03 0 -1 1915 -1.693202e-02 -2 -3 1916 -9.518230e-02</internalNodes><leafValues>3.167217e-01 -8.546844e-02 -4.645725e-01 -1.172399e-02</leafValues></_>
<_><internalNodes>1 2 1917 4.121891e-04 0 -1 1918 5.195786e-03 -2 -3 1919 1.463760e-05</internalNodes><leafValues>-3.606574e-02 -5.362516e-01 2.293891e-01 -5.257103e-02</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.320657e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 1920 -1.110035e-02 0 -1 1921 -2.923390e-02 -2 -3 1922 -1.921205e-04</internalNodes><leafValues>5.649624e-01 1.935937e-02 -2.512049e-01 3.068217e-02</leafValues></_>
<_><internalNodes>1 2 1923 2.210915e-03 0 -1 1924 -5.549341e-03 -2 -3 1925 3.245723e-03</internalNodes><leafValues>2.049863e-01 -7.612208e-02 -1.096639e-01 5.355407e-01</leafValues></_>
<_><internalNodes>1 2 1926 -1.100795e-02 0 -1 1927 3.936283e-03 -2 -3 1928 -7.468364e-04</internalNodes><leafValues>2.010110e-03 2.723813e-01 -8.060897e-03 -3.030371e-01</leafValues></_>
<_><internalNodes>1 2 1929 9.863788e-03 0 -1 1930 -5.630975e-03 -2 -3 1931 1.781767e-02</internalNodes><leafValues>2.222412e-01 -8.499717e-02 -3.849751e-02 3.473203e-01</leafValues></_>
<_><internalNodes>1 2 1932 4.667448e-04 0 -1 1933 -5.379883e-04 -2 -3 1934 -4.831465e-01</internalNodes><leafValues>-3.027066e-01 -1.631430e-02 7.985680e-01 1.187760e-01</leafValues></_>
<_><internalNodes>1 2 1935 8.821859e-03 0 -1 1936 -1.801684e-03 -2 -3 1937 -8.539855e-03</internalNodes><leafValues>-1.341968e-01 9.722148e-02 6.678251e-01 -2.146364e-01</leafValues></_>
<_><internalNodes>1 2 1938 1.900983e-03 0 -1 1939 6.037800e-03 -2 -3 1940 2.085554e-02</internalNodes><leafValues>-1.568664e-01 1.993028e-01 1.282763e-01 -3.017659e-01</leafValues></_>
<_><internalNodes>1 2 1941 -1.032608e-03 0 -1 1942 -4.897867e-04 -2 -3 1943 -2.324710e-02</internalNodes><leafValues>-1.635646e-01 3.714892e-01 3.021334e-01 -5.049445e-02</leafValues></_>
<_><internalNodes>1 2 1944 1.926817e-03 0 -1 1945 2.930772e-03 -2 -3 1946 1.193892e-02</internalNodes><leafValues>-2.146835e-01 3.434550e-02 -4.526347e-03 2.046073e-01</leafValues></_>
<_><internalNodes>1 2 1947 4.569712e-04 0 -1 1948 1.154690e-02 -2 -3 1949 1.378915e-02</internalNodes><leafValues>-5.346915e-03 2.315539e-01 -3.057521e-01 -2.013842e-02</leafValues></_>
<_><internalNodes>1 2 1950 -7.405457e-03 0 -1 1951 -8.748641e-03 -2 -3 1952 -9.599620e-03</internalNodes><leafValues>3.427096e-01 4.763047e-03 2.518398e-01 -1.067937e-01</leafValues></_>
<_><internalNodes>1 2 1953 -1.114652e-02 0 -1 1954 -1.381458e-02 -2 -3 1955 -1.151975e-02</internalNodes><leafValues>4.243461e-01 4.969308e-02 -3.051415e-01 -1.109298e-02</leafValues></_>
<_><internalNodes>1 2 1956 5.242208e-03 0 -1 1957 1.624988e-04 -2 -3 1958 -1.865144e-02</internalNodes><leafValues>1.041952e-01 -1.955165e-01 1.611378e-01 -3.446131e-01</leafValues></_>
<_><internalNodes>1 2 1959 1.854495e-03 0 -1 1960 -9.016135e-05 -2 -3 1961 7.869165e-02</internalNodes><leafValues>-1.975162e-01 3.576159e-03 2.377394e-01 -5.211997e-01</leafValues></_>
<_><internalNodes>1 2 1962 -5.518235e-03 0 -1 1963 8.311009e-03 -2 -3 1964 -2.157840e-03</internalNodes><leafValues>3.197583e-01 -4.279579e-01 2.551458e-01 -6.479063e-02</leafValues></_>
<_><internalNodes>1 2 1965 4.541793e-04 0 -1 1966 9.679481e-03 -2 -3 1967 1.186485e-02</internalNodes><leafValues>5.555262e-02 -1.785869e-01 -2.326826e-01 4.660124e-01</leafValues></_>
<_><internalNodes>1 2 1968 3.119575e-03 0 -1 1969 1.556515e-03 -2 -3 1970 -2.088224e-03</internalNodes><leafValues>-1.930834e-01 6.719124e-02 2.108913e-01 -8.787317e-05</leafValues></_>
<_><internalNodes>1 2 1971 -8.759252e-04 0 -1 1972 -4.559545e-03 -2 -3 1973 3.687746e-03</internalNodes><leafValues>-4.165292e-01 2.982317e-01 -9.745690e-02 9.698564e-02</leafValues></_>
<_><internalNodes>1 2 1974 4.355085e-04 0 -1 1975 -4.721350e-02 -2 -3 1976 -1.135625e-03</internalNodes><leafValues>-2.139891e-01 -1.399516e-02 -3.211480e-01 2.237509e-01</leafValues></_>
<_><internalNodes>1 2 1977 -5.194600e-03 0 -1 1978 2.169088e-03 -2 -3 1979 -9.674843e-03</internalNodes><leafValues>-2.247405e-01 2.604087e-01 2.342212e-01 -7.657821e-02</leafValues></_>
<_><internalNodes>1 2 1980 6.086353e-03 0 -1 1981 3.918177e-04 -2 -3 1982 -1.043565e-02</internalNodes><leafValues>7.366211e-02 -1.707602e-01 7.876312e-02 -3.977477e-01</leafValues></_>
<_><internalNodes>1 2 1983 -1.684817e-02 0 -1 1984 -1.412602e-02 -2 -3 1985 -1.907638e-02</internalNodes><leafValues>-6.240376e-01 2.832826e-01 7.459416e-02 -9.157841e-02</leafValues></_>
<_><internalNodes>1 2 1986 2.752588e-04 0 -1 1987 -3.023304e-03 -2 -3 1988 -1.093413e-02</internalNodes><leafValues>3.846334e-01 -6.451889e-02 -2.044584e-01 1.138185e-01</leafValues></_>
<_><internalNodes>1 2 1989 1.365274e-03 0 -1 1990 -3.086492e-02 -2 -3 1991 1.080460e-03</internalNodes><leafValues>-1.693422e-01 5.454897e-02 -4.189815e-01 6.872186e-02</leafValues></_>
<_><internalNodes>1 2 1992 -4.220459e-04 0 -1 1993 5.109535e-02 -2 -3 1994 -3.161756e-03</internalNodes><leafValues>-3.462697e-01 3.460974e-02 1.433666e-01 2.848633e-03</leafValues></_>
<_><internalNodes>1 2 1995 9.329845e-05 0 -1 1996 -2.907349e-02 -2 -3 1997 -4.997730e-02</internalNodes><leafValues>1.066472e-01 -1.218021e-01 3.802903e-01 3.570764e-03</leafValues></_>
<_><internalNodes>1 2 1998 -1.386693e-03 0 -1 1999 -1.671552e-02 -2 -3 2000 1.095201e-03</internalNodes><leafValues>3.064658e-01 7.346483e-03 -1.773559e-01 1.885700e-02</leafValues></_>
<_><internalNodes>1 2 2001 -4.802559e-02 0 -1 2002 -1.385605e-01 -2 -3 2003 -8.719783e-03</internalNodes><leafValues>2.135623e-01 -6.981407e-01 -5.586081e-01 3.323583e-02</leafValues></_>
<_><internalNodes>1 2 2004 6.171983e-04 0 -1 2005 -5.019602e-03 -2 -3 2006 -2.272702e-03</internalNodes><leafValues>8.439322e-02 -6.599520e-02 -1.039535e-01 3.037744e-01</leafValues></_>
<_><internalNodes>1 2 2007 3.776848e-04 0 -1 2008 -4.377512e-03 -2 -3 2009 4.902211e-02</internalNodes><leafValues>1.204272e-01 -6.475734e-02 1.079794e-01 -2.776890e-01</leafValues></_>
<_><internalNodes>1 2 2010 1.092885e-03 0 -1 2011 5.623902e-03 -2 -3 2012 -8.447953e-04</internalNodes><leafValues>-1.703562e-01 1.107593e-01 1.704537e-01 -2.344197e-02</leafValues></_>
<_><internalNodes>1 2 2013 6.432569e-03 0 -1 2014 -2.697336e-03 -2 -3 2015 -2.004927e-02</internalNodes><leafValues>2.908826e-01 -6.266598e-02 -4.059175e-01 1.874882e-01</leafValues></_>
<_><internalNodes>1 2 2016 -8.218606e-02 0 -1 2017 -1.357259e-02 -2 -3 2018 4.274072e-04</internalNodes><leafValues>4.875913e-01 -4.660201e-01 5.579682e-02 -1.688581e-01</leafValues></_>
<_><internalNodes>1 2 2019 8.220346e-03 0 -1 2020 -1.967805e-02 -2 -3 2021 -1.344369e-01</internalNodes><leafValues>-4.407445e-01 2.838003e-02 4.877425e-01 -6.582497e-01</leafValues></_>
<_><internalNodes>1 2 2022 7.753328e-04 0 -1 2023 4.215164e-02 -2 -3 2024 3.683693e-02</internalNodes><leafValues>6.995010e-02 -3.884281e-01 -2.536525e-01 1.354119e-01</leafValues></_>
<_><internalNodes>1 2 2025 1.075778e-02 0 -1 2026 -5.174172e-04 -2 -3 2027 1.646549e-02</internalNodes><leafValues>1.437610e-01 -4.388340e-02 -6.487304e-01 5.918648e-01</leafValues></_>
<_><internalNodes>1 2 2028 1.834525e-02 0 -1 2029 4.131490e-02 -2 -3 2030 -9.817910e-02</internalNodes><leafValues>-6.636297e-02 1.958389e-01 4.188459e-01 -2.394001e-02</leafValues></_>
<_><internalNodes>1 2 2031 3.045871e-03 0 -1 2032 9.420587e-03 -2 -3 2033 6.801729e-03</internalNodes><leafValues>-6.960831e-02 3.934989e-01 -4.433720e-02 2.559628e-01</leafValues></_>
<_><internalNodes>1 2 2034 5.683876e-04 0 -1 2035 -2.618081e-03 -2 -3 2036 -7.140968e-03</internalNodes><leafValues>1.000577e-01 -1.522394e-01 -4.567381e-01 1.521471e-01</leafValues></_>
<_><internalNodes>1 2 2037 6.862703e-02 0 -1 2038 -3.029123e-03 -2 -3 2039 -4.732544e-02</internalNodes><leafValues>8.435148e-02 -3.148587e-02 5.633246e-01 -6.241156e-01</leafValues></_>
<_><internalNodes>1 2 2040 4.753009e-03 0 -1 2041 -1.001987e-04 -2 -3 2042 -3.918927e-02</internalNodes><leafValues>-1.861675e-01 3.000627e-02 -5.824006e-01 3.927081e-01</leafValues></_>
<_><internalNodes>1 2 2043 1.498548e-01 0 -1 2044 3.230206e-03 -2 -3 2045 1.003752e-03</internalNodes><leafValues>-4.105095e-02 3.569444e-01 5.575844e-01 -4.672798e-01</leafValues></_>
<_><internalNodes>1 2 2046 -3.508330e-02 0 -1 2047 1.430938e-03 -2 -3 2048 2.728860e-03</internalNodes><leafValues>2.709017e-01 -1.829983e-01 -9.492154e-02 5.539216e-02</leafValues></_>
<_><internalNodes>1 2 2049 3.094473e-03 0 -1 2050 8.078903e-03 -2 -3 2051 1.861563e-02</internalNodes><leafValues>-9.987535e-02 7.226160e-02 5.678253e-02 6.059549e-01</leafValues></_>
<_><internalNodes>1 2 2052 1.849172e-03 0 -1 2053 2.870515e-04 -2 -3 2054 6.146077e-03</internalNodes><leafValues>-6.435309e-02 1.050477e-01 -2.241509e-02 2.629564e-01</leafValues></_>
<_><internalNodes>1 2 2055 2.252366e-03 0 -1 2056 1.467026e-03 -2 -3 2057 -5.174432e-02</internalNodes><leafValues>-2.150068e-01 2.986972e-02 -2.784234e-01 1.156016e-01</leafValues></_>
<_><internalNodes>1 2 2058 -1.917449e-02 0 -1 2059 -2.212031e-02 -2 -3 2060 -1.783496e-02</internalNodes><leafValues>2.365251e-01 -5.505685e-01 -3.625039e-01 2.863914e-02</leafValues></_>
<_><internalNodes>1 2 2061 3.368949e-03 0 -1 2062 1.458338e-02 -2 -3 2063 -4.746692e-03</internalNodes><leafValues>-1.077167e-02 -2.071736e-01 -3.571845e-01 4.898756e-01</leafValues></_>
<_><internalNodes>1 2 2064 1.064315e-03 0 -1 2065 4.309611e-02 -2 -3 2066 4.045800e-03</internalNodes><leafValues>6.036865e-02 -4.047221e-01 -1.078134e-01 -6.813706e-01</leafValues></_>
<_><internalNodes>1 2 2067 -1.481082e-05 0 -1 2068 1.821163e-02 -2 -3 2069 -7.305265e-04</internalNodes><leafValues>-1.335970e-01 2.497973e-01 -2.740267e-01 8.885340e-02</leafValues></_>
<_><internalNodes>1 2 2070 -1.323116e-02 0 -1 2071 -5.392734e-02 -2 -3 2072 -4.089896e-04</internalNodes><leafValues>-6.199247e-01 -1.363105e-01 1.594637e-01 -5.476690e-02</leafValues></_>
<_><internalNodes>1 2 2073 4.871569e-02 0 -1 2074 2.254923e-04 -2 -3 2075 1.482604e-03</internalNodes><leafValues>6.012954e-02 -1.779035e-01 -4.534837e-01 1.124317e-01</leafValues></_>
<_><internalNodes>1 2 2076 -4.400356e-02 0 -1 2077 -1.476945e-02 -2 -3 2078 -1.302416e-02</internalNodes><leafValues>6.903574e-01 -2.505067e-01 -3.439268e-01 3.218586e-02</leafValues></_>
<_><internalNodes>1 2 2079 3.549727e-04 0 -1 2080 -4.101181e-03 -2 -3 2081 -4.040301e-03</internalNodes><leafValues>-3.282776e-01 1.838229e-03 3.789992e-01 1.055338e-02</leafValues></_>
<_><internalNodes>1 2 2082 1.015465e-03 0 -1 2083 3.250980e-03 -2 -3 2084 -4.088998e-03</internalNodes><leafValues>-1.876578e-02 -2.312891e-01 2.077649e-01 6.193494e-02</leafValues></_>
<_><internalNodes>1 2 2085 4.729853e-03 0 -1 2086 -1.396122e-01 -2 -3 2087 2.177337e-02</internalNodes><leafValues>-3.891853e-01 -8.408024e-03 2.702219e-01 -6.740983e-01</leafValues></_>
<_><internalNodes>1 2 2088 7.509409e-02 0 -1 2089 -1.611783e-02 -2 -3 2090 -3.416267e-03</internalNodes><leafValues>-3.117088e-01 -1.258818e-02 3.473696e-01 -2.803476e-01</leafValues></_>
<_><internalNodes>1 2 2091 -1.244114e-02 0 -1 2092 -9.140333e-04 -2 -3 2093 -5.927667e-04</internalNodes><leafValues>3.550144e-01 -1.315369e-01 1.578891e-01 -6.721648e-02</leafValues></_>
<_><internalNodes>1 2 2094 -5.268669e-04 0 -1 2095 -3.334500e-02 -2 -3 2096 2.071923e-03</internalNodes><leafValues>3.752614e-01 5.719430e-02 -1.331702e-01 5.968172e-02</leafValues></_>
<_><internalNodes>1 2 2097 -2.039593e-02 0 -1 2098 6.629193e-03 -2 -3 2099 3.494650e-02</internalNodes><leafValues>2.877129e-01 -1.978438e-01 -1.218024e-02 -3.361895e-01</leafValues></_>
<_><internalNodes>1 2 2100 1.255495e-03 0 -1 2101 -2.391112e-04 -2 -3 2102 6.063536e-04</internalNodes><leafValues>1.617833e-01 -1.387112e-01 -6.316695e-02 1.480623e-01</leafValues></_>
<_><internalNodes>1 2 2103 9.093344e-04 0 -1 2104 -2.141283e-03 -2 -3 2105 1.416527e-02</internalNodes><leafValues>2.537788e-01 1.580873e-02 -1.753137e-01 3.522296e-01</leafValues></_>
<_><internalNodes>1 2 2106 -1.826859e-03 0 -1 2107 -3.826749e-03 -2 -3 2108 8.146754e-04</internalNodes><leafValues>-5.427080e-01 5.259910e-01 -7.867605e-02 8.988665e-02</leafValues></_>
<_><internalNodes>1 2 2109 -2.116728e-01 0 -1 2110 -1.787272e-01 -2 -3 2111 1.280998e-02</internalNodes><leafValues>6.066097e-01 -8.613681e-02 -3.387138e-02 1.209920e-01</leafValues></_>
<_><internalNodes>1 2 2112 7.057659e-03 0 -1 2113 -4.372710e-02 -2 -3 2114 -9.377540e-03</internalNodes><leafValues>-3.054785e-01 3.971211e-02 1.646810e-01 -2.890524e-01</leafValues></_>
<_><internalNodes>1 2 2115 3.546828e-03 0 -1 2116 3.115369e-03 -2 -3 2117 -8.909026e-05</internalNodes><leafValues>-3.670542e-02 1.483957e-01 -6.580789e-01 -7.549168e-02</leafValues></_>
<_><internalNodes>1 2 2118 1.914332e-02 0 -1 2119 7.155124e-04 -2 -3 2120 1.172674e-02</internalNodes><leafValues>-3.269846e-02 1.654511e-01 -6.019468e-01 7.252162e-01</leafValues></_>
<_><internalNodes>1 2 2121 -1.352604e-03 0 -1 2122 -2.349709e-02 -2 -3 2123 -5.715208e-03</internalNodes><leafValues>-1.748969e-01 1.436769e-01 9.196330e-02 -1.777122e-01</leafValues></_>
<_><internalNodes>1 2 2124 -6.080376e-03 0 -1 2125 6.715800e-03 -2 -3 2126 -2.942422e-03</internalNodes><leafValues>3.041782e-02 4.035026e-01 1.091940e-01 -9.107025e-02</leafValues></_>
<_><internalNodes>1 2 2127 -1.184871e-03 0 -1 2128 -6.506601e-03 -2 -3 2129 -5.982465e-03</internalNodes><leafValues>-5.348792e-01 1.148842e-01 5.127183e-02 -2.133919e-01</leafValues></_>
<_><internalNodes>1 2 2130 3.943934e-03 0 -1 2131 7.624755e-04 -2 -3 2132 -1.292146e-01</internalNodes><leafValues>5.768921e-02 -6.966259e-02 4.798027e-01 -3.431362e-01</leafValues></_>
<_><internalNodes>1 2 2133 -3.915545e-04 0 -1 2134 7.965036e-02 -2 -3 2135 4.433029e-04</internalNodes><leafValues>7.092621e-02 4.528652e-01 -7.599332e-02 1.606385e-01</leafValues></_>
<_><internalNodes>1 2 2136 -7.022144e-04 0 -1 2137 -8.884099e-03 -2 -3 2138 1.654410e-04</internalNodes><leafValues>9.587604e-02 -2.701705e-01 1.270729e-01 -7.406587e-02</leafValues></_>
<_><internalNodes>1 2 2139 8.901714e-03 0 -1 2140 4.524652e-03 -2 -3 2141 3.053803e-03</internalNodes><leafValues>-7.166547e-03 -2.637251e-01 2.584550e-01 -5.135665e-01</leafValues></_>
<_><internalNodes>1 2 2142 -1.589047e-02 0 -1 2143 -4.914975e-02 -2 -3 2144 -1.064745e-01</internalNodes><leafValues>-3.421233e-01 3.836173e-01 1.699496e-01 -4.049848e-02</leafValues></_>
<_><internalNodes>1 2 2145 -2.159887e-03 0 -1 2146 -5.524211e-03 -2 -3 2147 -1.993300e-02</internalNodes><leafValues>1.556440e-01 -2.796657e-01 -3.367599e-01 4.241704e-02</leafValues></_>
<_><internalNodes>1 2 2148 1.863168e-02 0 -1 2149 1.216330e-03 -2 -3 2150 7.941758e-03</internalNodes><leafValues>5.289274e-02 -2.061009e-01 -6.542219e-01 2.841676e-01</leafValues></_>
<_><internalNodes>1 2 2151 -9.591553e-02 0 -1 2152 2.407801e-03 -2 -3 2153 1.933635e-03</internalNodes><leafValues>-7.007155e-01 2.252029e-01 -2.102947e-02 2.187522e-01</leafValues></_>
<_><internalNodes>1 2 2154 1.065722e-02 0 -1 2155 6.995506e-04 -2 -3 2156 1.503014e-02</internalNodes><leafValues>-2.630942e-02 1.728581e-01 -4.550596e-01 2.330498e-01</leafValues></_>
<_><internalNodes>1 2 2157 5.599966e-04 0 -1 2158 9.966418e-03 -2 -3 2159 2.376924e-03</internalNodes><leafValues>-7.205675e-02 3.105944e-01 1.701793e-01 -2.801863e-01</leafValues></_>
<_><internalNodes>1 2 2160 -2.347510e-02 0 -1 2161 2.171155e-02 -2 -3 2162 -4.312943e-02</internalNodes><leafValues>-5.269294e-01 9.286380e-01 -1.594627e-01 2.881940e-02</leafValues></_>
<_><internalNodes>1 2 2163 3.688689e-03 0 -1 2164 2.549367e-04 -2 -3 2165 1.737271e-02</internalNodes><leafValues>3.487868e-02 -1.615388e-01 -2.132475e-01 3.089106e-01</leafValues></_>
<_><internalNodes>1 2 2166 -2.055410e-04 0 -1 2167 7.345761e-03 -2 -3 2168 -5.489704e-04</internalNodes><leafValues>-2.365718e-01 3.564937e-02 -1.007295e-01 1.267398e-01</leafValues></_>
<_><internalNodes>1 2 2169 5.852421e-02 0 -1 2170 -8.102932e-02 -2 -3 2171 2.069510e-03</internalNodes><leafValues>1.083032e-01 -1.283550e-01 -5.343562e-02 4.517875e-01</leafValues></_>
<_><internalNodes>1 2 2172 -3.500883e-03 0 -1 2173 3.620103e-03 -2 -3 2174 1.375327e-02</internalNodes><leafValues>1.560809e-01 -3.080151e-01 -5.745875e-02 3.972247e-01</leafValues></_>
<_><internalNodes>1 2 2175 1.911258e-04 0 -1 2176 7.501768e-03 -2 -3 2177 2.322314e-02</internalNodes><leafValues>-2.575080e-02 1.970120e-01 -3.378918e-02 -3.418843e-01</leafValues></_>
<_><internalNodes>1 2 2178 -1.750058e-03 0 -1 2179 3.010625e-03 -2 -3 2180 -4.120066e-04</internalNodes><leafValues>5.067009e-01 -7.401012e-01 9.125396e-02 -7.722869e-02</leafValues></_>
<_><internalNodes>1 2 2181 -3.172493e-04 0 -1 2182 1.209033e-03 -2 -3 2183 2.362439e-04</internalNodes><leafValues>-1.837617e-01 5.032099e-01 -2.904719e-02 1.208230e-01</leafValues></_>
<_><internalNodes>1 2 2184 -1.052878e-02 0 -1 2185 7.237770e-03 -2 -3 2186 -8.679168e-02</internalNodes><leafValues>-1.003073e-02 4.812658e-01 -2.036879e-01 1.647365e-02</leafValues></_>
<_><internalNodes>1 2 2187 7.124297e-03 0 -1 2188 -1.329961e-04 -2 -3 2189 3.032750e-02</internalNodes><leafValues>9.262064e-02 -9.640682e-02 2.513878e-01 -2.636088e-01</leafValues></_>
<_><internalNodes>1 2 2190 -8.061901e-05 0 -1 2191 1.355708e-02 -2 -3 2192 -1.571571e-02</internalNodes><leafValues>-1.921954e-01 6.577098e-02 3.373985e-01 3.732297e-02</leafValues></_>
<_><internalNodes>1 2 2193 3.272326e-01 0 -1 2194 1.256437e-02 -2 -3 2195 -1.192665e-03</internalNodes><leafValues>-2.465237e-03 3.887671e-01 2.346420e-01 -4.212942e-01</leafValues></_>
<_><internalNodes>1 2 2196 9.771761e-03 0 -1 2197 5.815029e-04 -2 -3 2198 -1.583040e-03</internalNodes><leafValues>9.715505e-02 -9.908653e-02 -9.064963e-03 -4.489783e-01</leafValues></_>
<_><internalNodes>1 2 2199 3.201299e-02 0 -1 2200 1.044627e-03 -2 -3 2201 -2.427280e-03</internalNodes><leafValues>-3.440808e-02 7.361814e-02 8.401536e-03 -3.694992e-01</leafValues></_>
<_><internalNodes>1 2 2202 1.220119e-02 0 -1 2203 2.136874e-02 -2 -3 2204 -5.194026e-02</internalNodes><leafValues>3.154456e-02 -5.360880e-01 1.939868e-01 -3.842962e-01</leafValues></_>
<_><internalNodes>1 2 2205 -1.227567e-04 0 -1 2206 4.060523e-03 -2 -3 2207 3.109628e-05</internalNodes><leafValues>1.100834e-01 -2.008651e-01 7.109212e-02 -1.477854e-01</leafValues></_>
<_><internalNodes>1 2 2208 2.301227e-02 0 -1 2209 1.965633e-04 -2 -3 2210 -4.317437e-03</internalNodes><leafValues>-6.786623e-02 9.431047e-02 -4.338786e-02 5.168361e-01</leafValues></_>
<_><internalNodes>1 2 2211 7.064407e-03 0 -1 2212 5.459566e-03 -2 -3 2213 3.849526e-03</internalNodes><leafValues>-4.199574e-02 1.354334e-01 -7.396748e-01 2.936685e-01</leafValues></_>
<_><internalNodes>1 2 2214 -1.051201e-03 0 -1 2215 3.163541e-02 -2 -3 2216 -1.484315e-02</internalNodes><leafValues>-4.184061e-01 2.842661e-01 5.115075e-02 -1.228891e-01</leafValues></_>
<_><internalNodes>1 2 2217 -3.335369e-02 0 -1 2218 2.433104e-02 -2 -3 2219 1.883578e-03</internalNodes><leafValues>4.917073e-02 4.634858e-01 -1.872400e-01 3.825618e-02</leafValues></_>
<_><internalNodes>1 2 2220 -9.131152e-04 0 -1 2221 -5.946845e-03 -2 -3 2222 4.481144e-03</internalNodes><leafValues>-1.153935e-01 2.032455e-01 -2.402347e-02 -4.919082e-01</leafValues></_>
<_><internalNodes>1 2 2223 -3.560494e-03 0 -1 2224 -8.526544e-03 -2 -3 2225 2.213320e-03</internalNodes><leafValues>1.075344e-01 -4.092699e-01 -3.778036e-02 1.165284e-01</leafValues></_>
<_><internalNodes>1 2 2226 6.416722e-03 0 -1 2227 -1.236657e-03 -2 -3 2228 -1.586125e-03</internalNodes><leafValues>1.369861e-01 -1.450802e-02 3.422503e-01 -2.382802e-01</leafValues></_>
<_><internalNodes>1 2 2229 1.723911e-03 0 -1 2230 6.155345e-03 -2 -3 2231 1.067457e-02</internalNodes><leafValues>-5.167589e-03 1.992783e-01 -3.591098e-01 5.063733e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.273309e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 2232 -5.583704e-03 0 -1 2233 3.955957e-02 -2 -3 2234 -8.467251e-03</internalNodes><leafValues>-7.885091e-02 2.269709e-01 1.378472e-01 -1.918942e-01</leafValues></_>
<_><internalNodes>1 2 2235 2.600678e-03 0 -1 2236 1.960834e-02 -2 -3 2237 1.240061e-03</internalNodes><leafValues>-2.393813e-01 2.105344e-01 -1.472555e-01 1.587155e-01</leafValues></_>
<_><internalNodes>1 2 2238 1.025093e-02 0 -1 2239 1.082156e-01 -2 -3 2240 -3.558503e-03</internalNodes><leafValues>-1.358420e-01 2.306966e-01 3.495571e-01 -8.049929e-02</leafValues></_>
<_><internalNodes>1 2 2241 -3.423599e-03 0 -1 2242 -9.017407e-02 -2 -3 2243 7.330771e-04</internalNodes><leafValues>-6.445405e-01 5.166595e-01 -4.468926e-02 8.740497e-02</leafValues></_>
<_><internalNodes>1 2 2244 -2.527747e-03 0 -1 2245 -2.511650e-02 -2 -3 2246 -9.828434e-03</internalNodes><leafValues>4.246654e-01 5.500933e-03 1.554605e-01 -8.800604e-02</leafValues></_>
<_><internalNodes>1 2 2247 6.728257e-03 0 -1 2248 4.334348e-03 -2 -3 2249 1.458198e-02</internalNodes><leafValues>-1.420426e-01 1.109521e-01 4.806434e-02 3.671991e-01</leafValues></_>
<_><internalNodes>1 2 2250 5.562495e-04 0 -1 2251 -2.381745e-04 -2 -3 2252 7.640757e-04</internalNodes><leafValues>1.197327e-01 -1.174939e-01 -1.607961e-03 3.447183e-01</leafValues></_>
<_><internalNodes>1 2 2253 -5.383966e-02 0 -1 2254 2.701499e-03 -2 -3 2255 5.726744e-02</internalNodes><leafValues>-1.224499e-01 3.538237e-01 -1.404099e-01 1.209333e-01</leafValues></_>
<_><internalNodes>1 2 2256 3.181770e-02 0 -1 2257 -3.338662e-02 -2 -3 2258 2.244806e-03</internalNodes><leafValues>4.654755e-02 -2.096070e-01 -1.216008e-01 3.699253e-01</leafValues></_>
<_><internalNodes>1 2 2259 -1.222055e-02 0 -1 2260 -2.627074e-02 -2 -3 2261 9.161335e-03</internalNodes><leafValues>3.336968e-01 -5.681448e-02 -1.298711e-01 1.005335e-01</leafValues></_>
<_><internalNodes>1 2 2262 -1.481709e-02 0 -1 2263 -7.516344e-03 -2 -3 2264 2.181771e-03</internalNodes><leafValues>-2.653709e-01 2.944133e-01 -1.025970e-02 -3.231015e-01</leafValues></_>
<_><internalNodes>1 2 2265 -7.756395e-03 0 -1 2266 1.058761e-02 -2 -3 2267 -1.354571e-03</internalNodes><leafValues>3.107382e-01 -4.042797e-01 1.198218e-01 -8.208892e-02</leafValues></_>
<_><internalNodes>1 2 2268 -1.619327e-03 0 -1 2269 -2.942502e-02 -2 -3 2270 -5.554591e-04</internalNodes><leafValues>6.240111e-01 -3.230606e-01 1.736155e-01 -1.968679e-02</leafValues></_>
<_><internalNodes>1 2 2271 1.439691e-03 0 -1 2272 9.476254e-03 -2 -3 2273 2.471437e-02</internalNodes><leafValues>4.606066e-02 -2.417850e-01 -2.222016e-01 5.620992e-01</leafValues></_>
<_><internalNodes>1 2 2274 1.137830e-02 0 -1 2275 -1.139346e-01 -2 -3 2276 -5.978578e-03</internalNodes><leafValues>-3.340161e-01 -1.299720e-02 -1.116274e-01 3.467079e-01</leafValues></_>
<_><internalNodes>1 2 2277 -1.035629e-04 0 -1 2278 -2.339500e-03 -2 -3 2279 6.331752e-03</internalNodes><leafValues>2.241179e-01 -2.305884e-01 6.449489e-03 2.079550e-01</leafValues></_>
<_><internalNodes>1 2 2280 -4.048296e-03 0 -1 2281 -8.202720e-02 -2 -3 2282 -2.679724e-03</internalNodes><leafValues>-2.785664e-01 1.543478e-01 1.764448e-01 -1.093381e-01</leafValues></_>
<_><internalNodes>1 2 2283 1.594215e-02 0 -1 2284 4.921151e-03 -2 -3 2285 -2.067355e-02</internalNodes><leafValues>-1.715792e-01 4.912138e-02 3.851195e-01 -6.353420e-04</leafValues></_>
<_><internalNodes>1 2 2286 2.975049e-04 0 -1 2287 1.027221e-02 -2 -3 2288 -1.459262e-02</internalNodes><leafValues>-8.864144e-02 9.528822e-02 -4.103894e-01 1.931735e-01</leafValues></_>
<_><internalNodes>1 2 2289 1.613616e-02 0 -1 2290 -7.976162e-03 -2 -3 2291 4.460999e-03</internalNodes><leafValues>-2.001471e-01 6.288398e-02 -5.423028e-01 1.653999e-01</leafValues></_>
<_><internalNodes>1 2 2292 -1.827495e-02 0 -1 2293 1.685587e-02 -2 -3 2294 -6.473112e-03</internalNodes><leafValues>3.670757e-01 -3.088004e-02 7.675451e-02 -8.219811e-02</leafValues></_>
<_><internalNodes>1 2 2295 -4.511678e-03 0 -1 2296 -1.305844e-02 -2 -3 2297 -1.639742e-03</internalNodes><leafValues>7.569791e-01 -5.450483e-01 1.611112e-01 -3.621783e-02</leafValues></_>
<_><internalNodes>1 2 2298 6.406095e-04 0 -1 2299 1.115143e-02 -2 -3 2300 -3.885781e-02</internalNodes><leafValues>-3.419226e-02 -4.154229e-01 7.601389e-01 1.562462e-01</leafValues></_>
<_><internalNodes>1 2 2301 1.360446e-02 0 -1 2302 1.681245e-02 -2 -3 2303 -1.026138e-02</internalNodes><leafValues>4.851861e-02 -5.371935e-01 -4.571227e-01 -3.194459e-02</leafValues></_>
<_><internalNodes>1 2 2304 2.148551e-04 0 -1 2305 3.982130e-04 -2 -3 2306 7.022976e-03</internalNodes><leafValues>1.254029e-01 -9.734980e-02 -3.957277e-01 -6.303689e-02</leafValues></_>
<_><internalNodes>1 2 2307 -1.231926e-03 0 -1 2308 -6.441061e-04 -2 -3 2309 -3.617036e-03</internalNodes><leafValues>1.613974e-01 -2.054883e-02 6.493259e-02 -1.917217e-01</leafValues></_>
<_><internalNodes>1 2 2310 1.107936e-02 0 -1 2311 1.509824e-02 -2 -3 2312 1.034355e-01</internalNodes><leafValues>-5.523691e-02 2.903391e-01 3.539589e-01 -6.599385e-01</leafValues></_>
<_><internalNodes>1 2 2313 1.825588e-02 0 -1 2314 -3.010130e-03 -2 -3 2315 7.054280e-03</internalNodes><leafValues>2.345380e-01 -4.349167e-02 3.856702e-01 -1.249348e-01</leafValues></_>
<_><internalNodes>1 2 2316 -8.625618e-03 0 -1 2317 1.762107e-02 -2 -3 2318 3.380521e-04</internalNodes><leafValues>-3.412702e-01 3.395475e-01 6.505059e-02 -1.533812e-01</leafValues></_>
<_><internalNodes>1 2 2319 -1.251587e-03 0 -1 2320 7.023653e-03 -2 -3 2321 8.484331e-03</internalNodes><leafValues>4.363975e-01 -6.009894e-02 -4.612140e-03 -4.716568e-01</leafValues></_>
<_><internalNodes>1 2 2322 2.939432e-03 0 -1 2323 -9.899682e-03 -2 -3 2324 -6.679039e-03</internalNodes><leafValues>1.922965e-01 -9.615953e-02 -2.292386e-01 1.254102e-01</leafValues></_>
<_><internalNodes>1 2 2325 7.927968e-02 0 -1 2326 -2.009070e-03 -2 -3 2327 -3.739957e-02</internalNodes><leafValues>2.381554e-01 -7.132344e-02 3.991217e-01 -1.154404e-01</leafValues></_>
<_><internalNodes>1 2 2328 9.441395e-04 0 -1 2329 5.953745e-03 -2 -3 2330 9.100503e-03</internalNodes><leafValues>-1.253142e-01 7.990742e-02 1.360650e-01 -2.806268e-01</leafValues></_>
<_><internalNodes>1 2 2331 1.482719e-02 0 -1 2332 6.039762e-02 -2 -3 2333 -6.594043e-05</internalNodes><leafValues>-3.673884e-02 4.462358e-01 3.788785e-01 -6.432819e-02</leafValues></_>
<_><internalNodes>1 2 2334 2.069543e-03 0 -1 2335 4.915095e-04 -2 -3 2336 9.017248e-04</internalNodes><leafValues>-1.667329e-01 7.123227e-02 2.229893e-01 -7.534434e-02</leafValues></_>
<_><internalNodes>1 2 2337 -2.426866e-02 0 -1 2338 2.150760e-02 -2 -3 2339 -2.166242e-02</internalNodes><leafValues>-3.976575e-01 2.967508e-01 -2.184729e-01 4.927551e-02</leafValues></_>
<_><internalNodes>1 2 2340 -1.247656e-04 0 -1 2341 4.408647e-02 -2 -3 2342 3.028049e-04</internalNodes><leafValues>1.049108e-01 -4.709093e-01 -1.266976e-01 6.636713e-02</leafValues></_>
<_><internalNodes>1 2 2343 -5.615962e-03 0 -1 2344 1.584749e-03 -2 -3 2345 -4.019282e-03</internalNodes><leafValues>-9.825981e-02 -5.015670e-01 2.333703e-01 -1.925131e-02</leafValues></_>
<_><internalNodes>1 2 2346 -2.744001e-03 0 -1 2347 -4.533499e-03 -2 -3 2348 1.400923e-03</internalNodes><leafValues>-1.924031e-01 1.701222e-01 -9.188099e-02 1.332772e-01</leafValues></_>
<_><internalNodes>1 2 2349 1.000090e-02 0 -1 2350 -1.706006e-04 -2 -3 2351 -7.902246e-03</internalNodes><leafValues>-2.423211e-01 1.217316e-02 -6.360873e-02 1.980937e-01</leafValues></_>
<_><internalNodes>1 2 2352 3.419337e-02 0 -1 2353 3.922853e-03 -2 -3 2354 -1.995990e-02</internalNodes><leafValues>4.011844e-02 -2.306933e-01 3.287957e-01 -3.578016e-01</leafValues></_>
<_><internalNodes>1 2 2355 9.764046e-04 0 -1 2356 -5.107020e-02 -2 -3 2357 1.335989e-02</internalNodes><leafValues>-3.159278e-01 -3.804339e-02 2.717878e-02 4.246065e-01</leafValues></_>
<_><internalNodes>1 2 2358 -2.379874e-03 0 -1 2359 1.855081e-03 -2 -3 2360 3.891734e-02</internalNodes><leafValues>1.733683e-01 -1.857991e-01 -1.251698e-01 8.196065e-02</leafValues></_>
<_><internalNodes>1 2 2361 -4.653340e-02 0 -1 2362 -2.804523e-04 -2 -3 2363 -6.645354e-04</internalNodes><leafValues>-2.988824e-01 2.178107e-01 1.523034e-01 -7.062134e-02</leafValues></_>
<_><internalNodes>1 2 2364 4.096359e-04 0 -1 2365 1.686764e-02 -2 -3 2366 -1.373887e-04</internalNodes><leafValues>4.757197e-02 -2.592240e-01 -4.632195e-01 -9.947869e-03</leafValues></_>
<_><internalNodes>1 2 2367 -5.069943e-04 0 -1 2368 4.396656e-04 -2 -3 2369 2.126909e-03</internalNodes><leafValues>2.756385e-01 -1.449073e-01 -1.041944e-01 6.713157e-02</leafValues></_>
<_><internalNodes>1 2 2370 -2.624093e-04 0 -1 2371 -1.750732e-02 -2 -3 2372 -1.361876e-02</internalNodes><leafValues>3.154919e-01 -1.582352e-03 -2.808940e-01 -2.116519e-02</leafValues></_>
<_><internalNodes>1 2 2373 -3.190716e-03 0 -1 2374 1.604831e-02 -2 -3 2375 -2.781739e-03</internalNodes><leafValues>-2.186353e-01 4.435634e-01 -1.341305e-01 6.310612e-02</leafValues></_>
<_><internalNodes>1 2 2376 5.423174e-03 0 -1 2377 -1.429998e-02 -2 -3 2378 -2.787220e-02</internalNodes><leafValues>9.571567e-02 -7.564004e-02 -7.905425e-01 2.254608e-01</leafValues></_>
<_><internalNodes>1 2 2379 1.252440e-02 0 -1 2380 1.011044e-02 -2 -3 2381 -4.464312e-02</internalNodes><leafValues>-1.155320e-01 8.357729e-02 -1.819182e-01 1.748449e-01</leafValues></_>
<_><internalNodes>1 2 2382 -1.326353e-02 0 -1 2383 3.247869e-02 -2 -3 2384 1.003170e-03</internalNodes><leafValues>-5.966447e-01 3.550664e-01 -1.097490e-02 2.785829e-01</leafValues></_>
<_><internalNodes>1 2 2385 9.608296e-03 0 -1 2386 1.689901e-04 -2 -3 2387 -6.715141e-03</internalNodes><leafValues>2.589678e-02 -1.359851e-01 -4.922119e-01 4.085489e-01</leafValues></_>
<_><internalNodes>1 2 2388 -6.022397e-04 0 -1 2389 3.044122e-03 -2 -3 2390 -2.846860e-03</internalNodes><leafValues>2.859497e-02 2.256783e-01 2.394203e-02 -1.039107e-01</leafValues></_>
<_><internalNodes>1 2 2391 4.897733e-03 0 -1 2392 1.301855e-02 -2 -3 2393 1.611415e-03</internalNodes><leafValues>-2.690514e-03 4.060827e-01 -5.440772e-01 5.759244e-01</leafValues></_>
<_><internalNodes>1 2 2394 8.012126e-03 0 -1 2395 2.652485e-03 -2 -3 2396 -6.863043e-03</internalNodes><leafValues>-9.882845e-02 6.978792e-02 -7.166343e-01 2.881455e-01</leafValues></_>
<_><internalNodes>1 2 2397 -7.179636e-03 0 -1 2398 3.746401e-02 -2 -3 2399 5.871683e-03</internalNodes><leafValues>-3.169172e-02 6.264419e-01 2.621392e-02 -1.710313e-01</leafValues></_>
<_><internalNodes>1 2 2400 6.307926e-03 0 -1 2401 2.558824e-02 -2 -3 2402 1.367775e-01</internalNodes><leafValues>-7.635883e-03 1.157669e-01 -3.052586e-01 3.696551e-01</leafValues></_>
<_><internalNodes>1 2 2403 1.671799e-02 0 -1 2404 2.612854e-03 -2 -3 2405 2.208166e-02</internalNodes><leafValues>4.940799e-02 -1.837018e-01 -5.010982e-01 2.244016e-01</leafValues></_>
<_><internalNodes>1 2 2406 -9.758148e-04 0 -1 2407 1.404826e-04 -2 -3 2408 2.272673e-02</internalNodes><leafValues>1.577813e-01 -3.794098e-02 -3.841777e-02 -3.730141e-01</leafValues></_>
<_><internalNodes>1 2 2409 -2.476281e-02 0 -1 2410 5.635814e-03 -2 -3 2411 -4.989223e-03</internalNodes><leafValues>-4.078746e-01 1.408871e-01 1.535185e-01 -2.059037e-02</leafValues></_>
<_><internalNodes>1 2 2412 2.376684e-02 0 -1 2413 2.948923e-03 -2 -3 2414 1.075703e-02</internalNodes><leafValues>7.403197e-02 -1.064025e-01 -5.589568e-01 3.533981e-01</leafValues></_>
<_><internalNodes>1 2 2415 -1.561767e-02 0 -1 2416 2.033588e-03 -2 -3 2417 1.007988e-02</internalNodes><leafValues>-4.071505e-02 1.712552e-01 -1.578467e-01 4.046024e-02</leafValues></_>
<_><internalNodes>1 2 2418 1.844627e-01 0 -1 2419 -9.667996e-04 -2 -3 2420 6.455449e-02</internalNodes><leafValues>-2.411274e-01 3.507513e-02 -4.800063e-01 7.626665e-01</leafValues></_>
<_><internalNodes>1 2 2421 -9.953242e-04 0 -1 2422 2.921200e-03 -2 -3 2423 -1.805488e-03</internalNodes><leafValues>2.421869e-01 -7.048142e-02 1.301247e-01 -1.041469e-01</leafValues></_>
<_><internalNodes>1 2 2424 -7.331771e-03 0 -1 2425 -4.059523e-02 -2 -3 2426 -5.473524e-02</internalNodes><leafValues>-2.223043e-01 2.166249e-01 1.863895e-01 -5.907725e-02</leafValues></_>
<_><internalNodes>1 2 2427 1.516815e-03 0 -1 2428 -5.840878e-02 -2 -3 2429 -1.465990e-01</internalNodes><leafValues>1.656332e-01 8.174986e-03 5.797940e-01 -1.262319e-01</leafValues></_>
<_><internalNodes>1 2 2430 2.802841e-02 0 -1 2431 -3.909607e-04 -2 -3 2432 9.478201e-03</internalNodes><leafValues>1.027555e-01 -4.111793e-02 -4.620944e-01 7.433892e-01</leafValues></_>
<_><internalNodes>1 2 2433 -8.899304e-03 0 -1 2434 -1.418062e-03 -2 -3 2435 7.960795e-03</internalNodes><leafValues>5.697516e-01 -7.169236e-02 -4.103211e-02 2.287367e-01</leafValues></_>
<_><internalNodes>1 2 2436 -2.887600e-04 0 -1 2437 1.451705e-03 -2 -3 2438 3.376812e-03</internalNodes><leafValues>4.558882e-02 3.061957e-01 -9.319161e-02 1.502330e-01</leafValues></_>
<_><internalNodes>1 2 2439 -3.628191e-03 0 -1 2440 6.057189e-03 -2 -3 2441 1.685787e-04</internalNodes><leafValues>2.296916e-01 -8.450108e-01 5.666842e-02 -1.075635e-01</leafValues></_>
<_><internalNodes>1 2 2442 -4.709460e-03 0 -1 2443 -6.496659e-03 -2 -3 2444 -3.136925e-04</internalNodes><leafValues>-8.392005e-01 2.252081e-01 -1.895746e-01 8.825576e-03</leafValues></_>
<_><internalNodes>1 2 2445 -6.201028e-02 0 -1 2446 5.965040e-03 -2 -3 2447 -3.636458e-04</internalNodes><leafValues>-3.779705e-01 2.028492e-01 8.905314e-02 -4.034948e-02</leafValues></_>
<_><internalNodes>1 2 2448 -7.984823e-03 0 -1 2449 -3.949560e-02 -2 -3 2450 4.543811e-03</internalNodes><leafValues>-6.539041e-01 3.864722e-01 -1.364487e-02 -5.066851e-01</leafValues></_>
<_><internalNodes>1 2 2451 -1.611980e-01 0 -1 2452 -2.870480e-04 -2 -3 2453 2.357953e-03</internalNodes><leafValues>8.014328e-01 -5.365091e-02 -3.459147e-02 1.705877e-01</leafValues></_>
<_><internalNodes>1 2 2454 -3.435110e-03 0 -1 2455 -3.522833e-02 -2 -3 2456 -2.429809e-02</internalNodes><leafValues>-2.992977e-01 9.806430e-02 -5.250442e-01 -6.176806e-03</leafValues></_>
<_><internalNodes>1 2 2457 -2.186808e-02 0 -1 2458 -2.097463e-02 -2 -3 2459 1.524103e-01</internalNodes><leafValues>1.801765e-01 -5.925030e-01 3.773896e-03 3.652444e-01</leafValues></_>
<_><internalNodes>1 2 2460 2.770074e-04 0 -1 2461 -6.463406e-03 -2 -3 2462 -3.089826e-02</internalNodes><leafValues>-1.698340e-01 8.601344e-02 -5.045442e-01 -3.541874e-02</leafValues></_>
<_><internalNodes>1 2 2463 -9.215232e-04 0 -1 2464 -1.634338e-02 -2 -3 2465 -1.099631e-02</internalNodes><leafValues>1.174594e-01 -2.524014e-01 -3.942602e-01 6.387241e-02</leafValues></_>
<_><internalNodes>1 2 2466 3.801834e-03 0 -1 2467 3.269699e-03 -2 -3 2468 3.826543e-03</internalNodes><leafValues>2.944468e-02 -1.918775e-01 1.801633e-02 2.993964e-01</leafValues></_>
<_><internalNodes>1 2 2469 2.742442e-04 0 -1 2470 -8.131177e-02 -2 -3 2471 -4.498916e-02</internalNodes><leafValues>-3.751124e-01 -4.128406e-02 3.862813e-01 5.511121e-02</leafValues></_>
<_><internalNodes>1 2 2472 9.211040e-04 0 -1 2473 -2.767260e-02 -2 -3 2474 -3.501003e-03</internalNodes><leafValues>-2.494932e-01 3.630292e-02 7.005095e-02 -3.991067e-01</leafValues></_>
<_><internalNodes>1 2 2475 1.244186e-03 0 -1 2476 1.852309e-02 -2 -3 2477 1.027808e-03</internalNodes><leafValues>-4.167078e-03 -6.161385e-01 2.043780e-01 -3.010000e-01</leafValues></_>
<_><internalNodes>1 2 2478 -4.880299e-03 0 -1 2479 4.582494e-03 -2 -3 2480 4.233489e-02</internalNodes><leafValues>-7.004183e-01 1.351153e-01 1.706908e-02 -3.384707e-01</leafValues></_>
<_><internalNodes>1 2 2481 1.000307e-03 0 -1 2482 -2.364022e-03 -2 -3 2483 6.077086e-03</internalNodes><leafValues>3.806440e-02 -1.343973e-01 1.166952e-01 -2.632030e-01</leafValues></_>
<_><internalNodes>1 2 2484 -5.270254e-02 0 -1 2485 -3.199033e-02 -2 -3 2486 4.146410e-04</internalNodes><leafValues>6.494570e-01 -4.315319e-01 -5.412539e-02 5.650672e-02</leafValues></_>
<_><internalNodes>1 2 2487 -1.294355e-02 0 -1 2488 -2.765680e-03 -2 -3 2489 2.386638e-02</internalNodes><leafValues>-4.240575e-01 2.591155e-01 -7.799405e-03 -4.343751e-01</leafValues></_>
<_><internalNodes>1 2 2490 -2.970889e-02 0 -1 2491 -1.950945e-01 -2 -3 2492 9.059336e-03</internalNodes><leafValues>5.438351e-01 -3.157465e-01 -1.995210e-02 1.899152e-01</leafValues></_>
<_><internalNodes>1 2 2493 1.683432e-03 0 -1 2494 -4.000077e-04 -2 -3 2495 -3.463461e-03</internalNodes><leafValues>5.584005e-02 -1.587893e-01 -3.620108e-01 1.350643e-01</leafValues></_>
<_><internalNodes>1 2 2496 -8.998097e-04 0 -1 2497 -5.515397e-03 -2 -3 2498 -1.205866e-01</internalNodes><leafValues>-2.060253e-01 2.903143e-01 4.696837e-01 -3.613199e-02</leafValues></_>
<_><internalNodes>1 2 2499 -3.402370e-02 0 -1 2500 -6.754918e-03 -2 -3 2501 1.099923e-03</internalNodes><leafValues>3.570578e-01 -2.821377e-01 -2.528161e-02 1.507775e-01</leafValues></_>
<_><internalNodes>1 2 2502 -4.493860e-04 0 -1 2503 -4.225222e-03 -2 -3 2504 -1.505241e-02</internalNodes><leafValues>1.186880e-01 -2.217145e-01 -9.571634e-02 7.706606e-02</leafValues></_>
<_><internalNodes>1 2 2505 -5.790297e-02 0 -1 2506 -5.270548e-03 -2 -3 2507 1.145712e-03</internalNodes><leafValues>7.064302e-01 -7.271377e-01 4.413371e-02 -1.139642e-01</leafValues></_>
<_><internalNodes>1 2 2508 1.793135e-03 0 -1 2509 -4.322454e-04 -2 -3 2510 1.705759e-02</internalNodes><leafValues>6.221651e-04 -1.834683e-01 1.716527e-01 -5.804411e-01</leafValues></_>
<_><internalNodes>1 2 2511 2.517498e-03 0 -1 2512 1.547420e-02 -2 -3 2513 -2.792599e-04</internalNodes><leafValues>1.036610e-03 -2.944966e-01 -1.695050e-01 3.399837e-01</leafValues></_>
<_><internalNodes>1 2 2514 3.707392e-02 0 -1 2515 9.257494e-03 -2 -3 2516 -1.404176e-02</internalNodes><leafValues>3.341046e-03 4.944192e-01 -5.884376e-01 -1.484143e-02</leafValues></_>
<_><internalNodes>1 2 2517 -5.462116e-03 0 -1 2518 3.154821e-04 -2 -3 2519 -2.901932e-02</internalNodes><leafValues>4.047135e-01 -2.563889e-01 -3.790184e-01 -5.042334e-03</leafValues></_>
<_><internalNodes>1 2 2520 -1.693958e-03 0 -1 2521 1.180429e-03 -2 -3 2522 -1.763076e-01</internalNodes><leafValues>-3.253140e-01 -6.619343e-03 -4.280328e-01 5.294767e-02</leafValues></_>
<_><internalNodes>1 2 2523 4.399852e-04 0 -1 2524 1.199653e-02 -2 -3 2525 2.145333e-02</internalNodes><leafValues>-7.424586e-02 3.187675e-01 1.628610e-01 -4.867832e-01</leafValues></_>
<_><internalNodes>1 2 2526 -5.944311e-03 0 -1 2527 -1.188156e-03 -2 -3 2528 2.112512e-02</internalNodes><leafValues>-2.517063e-01 1.728846e-01 -1.449510e-01 1.930544e-02</leafValues></_>
<_><internalNodes>1 2 2529 -4.709665e-03 0 -1 2530 -1.065065e-02 -2 -3 2531 -3.320744e-03</internalNodes><leafValues>-1.818369e-01 9.138692e-02 -2.879476e-01 2.708472e-02</leafValues></_>
<_><internalNodes>1 2 2532 1.240815e-03 0 -1 2533 -2.024809e-02 -2 -3 2534 3.253887e-03</internalNodes><leafValues>2.948122e-01 -4.674307e-02 -5.164207e-02 5.462541e-01</leafValues></_>
<_><internalNodes>1 2 2535 -1.719717e-02 0 -1 2536 3.433901e-03 -2 -3 2537 -1.347703e-02</internalNodes><leafValues>-3.978102e-01 1.467868e-01 -1.496906e-01 4.801172e-02</leafValues></_>
<_><internalNodes>1 2 2538 -9.041503e-04 0 -1 2539 2.124714e-03 -2 -3 2540 -1.921591e-03</internalNodes><leafValues>1.384330e-01 -4.487592e-01 1.551179e-01 -1.229602e-01</leafValues></_>
<_><internalNodes>1 2 2541 -1.761904e-04 0 -1 2542 1.210738e-04 -2 -3 2543 2.187658e-02</internalNodes><leafValues>-4.172131e-02 2.358312e-01 -4.175429e-02 -8.427873e-01</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.491550e+00</stageThreshold>
<weakClassifiers>
<_><internalNodes>1 2 2544 7.808372e-03 0 -1 2545 -1.074412e-02 -2 -3 2546 -3.106710e-02</internalNodes><leafValues>6.753605e-02 -1.889925e-01 7.658072e-01 1.538620e-01</leafValues></_>
<_><internalNodes>1 2 2547 1.390057e-02 0 -1 2548 -5.178010e-04 -2 -3 2549 1.322119e-02</internalNodes><leafValues>9.538552e-02 -7.856291e-02 5.037720e-02 4.636718e-01</leafValues></_>
<_><internalNodes>1 2 2550 7.026095e-03 0 -1 2551 1.866486e-02 -2 -3 2552 -8.433496e-03</internalNodes><leafValues>-6.731166e-02 2.114558e-01 -1.160103e-01 5.146688e-01</leafValues></_>
<_><internalNodes>1 2 2553 -7.515142e-02 0 -1 2554 -3.930602e-03 -2 -3 2555 3.849974e-03</internalNodes><leafValues>-3.388938e-01 5.672917e-01 -1.359083e-01 5.082580e-02</leafValues></_>
<_><internalNodes>1 2 2556 4.929592e-03 0 -1 2557 -1.336159e-02 -2 -3 2558 -2.187654e-03</internalNodes><leafValues>1.022881e-01 -1.057975e-01 2.816814e-01 3.348594e-02</leafValues></_>
<_><internalNodes>1 2 2559 7.414986e-04 0 -1 2560 -6.502355e-04 -2 -3 2561 -8.679768e-04</internalNodes><leafValues>6.606933e-02 -1.227522e-01 -1.602194e-01 3.144030e-01</leafValues></_>
<_><internalNodes>1 2 2562 6.422841e-03 0 -1 2563 3.264550e-03 -2 -3 2564 3.820283e-03</internalNodes><leafValues>2.511365e-03 -5.153082e-01 5.652574e-02 6.239895e-01</leafValues></_>
<_><internalNodes>1 2 2565 -3.694436e-04 0 -1 2566 -7.565570e-02 -2 -3 2567 9.774532e-05</internalNodes><leafValues>6.337376e-01 7.687729e-02 2.361884e-02 -2.449176e-01</leafValues></_>
<_><internalNodes>1 2 2568 -1.091080e-02 0 -1 2569 9.066607e-04 -2 -3 2570 2.555940e-03</internalNodes><leafValues>2.050071e-02 3.745507e-01 -5.105329e-02 2.527049e-01</leafValues></_>
<_><internalNodes>1 2 2571 -2.492540e-04 0 -1 2572 -6.410910e-02 -2 -3 2573 -1.715816e-02</internalNodes><leafValues>3.813592e-01 -2.036670e-01 1.699565e-01 -3.626519e-03</leafValues></_>
<_><internalNodes>1 2 2574 7.381596e-02 0 -1 2575 -6.553505e-03 -2 -3 2576 2.423543e-03</internalNodes><leafValues>3.197201e-01 -5.344539e-03 -4.920450e-01 4.945469e-01</leafValues></_>
<_><internalNodes>1 2 2577 -4.334189e-03 0 -1 2578 5.091515e-02 -2 -3 2579 -9.013471e-03</internalNodes><leafValues>2.843311e-01 -4.047768e-01 -3.811750e-01 -2.668753e-02</leafValues></_>
<_><internalNodes>1 2 2580 -2.324312e-02 0 -1 2581 2.154107e-03 -2 -3 2582 -7.212172e-03</internalNodes><leafValues>-3.377621e-01 2.252242e-01 1.752159e-01 -2.854026e-02</leafValues></_>
<_><internalNodes>1 2 2583 -1.039426e-02 0 -1 2584 2.310277e-02 -2 -3 2585 4.291956e-04</internalNodes><leafValues>9.002210e-02 -5.122425e-01 7.330988e-02 -9.596325e-02</leafValues></_>
<_><internalNodes>1 2 2586 -1.068793e-02 0 -1 2587 -8.591942e-02 -2 -3 2588 -2.629479e-03</internalNodes><leafValues>6.180356e-01 -1.174210e-01 2.581953e-01 -4.762043e-02</leafValues></_>
<_><internalNodes>1 2 2589 2.684492e-03 0 -1 2590 3.094818e-03 -2 -3 2591 -2.398187e-02</internalNodes><leafValues>-7.434386e-02 1.088516e-01 1.437146e-01 -3.002412e-01</leafValues></_>
<_><internalNodes>1 2 2592 1.522445e-02 0 -1 2593 2.401908e-04 -2 -3 2594 -1.767962e-01</internalNodes><leafValues>-9.581449e-02 1.037801e-01 3.420684e-01 -6.510038e-01</leafValues></_>
<_><internalNodes>1 2 2595 -5.790337e-02 0 -1 2596 2.833591e-03 -2 -3 2597 -2.314721e-05</internalNodes><leafValues>-1.190095e-01 3.712064e-01 -1.351760e-01 3.115267e-02</leafValues></_>
<_><internalNodes>1 2 2598 5.889146e-03 0 -1 2599 1.570516e-01 -2 -3 2600 -3.514104e-03</internalNodes><leafValues>-9.286793e-02 -5.548545e-01 1.666599e-01 -4.758490e-02</leafValues></_>
<_><internalNodes>1 2 2601 2.354021e-02 0 -1 2602 2.194006e-03 -2 -3 2603 6.418308e-04</internalNodes><leafValues>-7.635885e-02 2.927448e-01 2.516741e-01 -2.699979e-01</leafValues></_>
<_><internalNodes>1 2 2604 5.881430e-03 0 -1 2605 6.737715e-03 -2 -3 2606 5.412312e-03</internalNodes><leafValues>-7.189951e-02 2.435842e-01 5.466765e-02 3.716317e-01</leafValues></_>
<_><internalNodes>1 2 2607 1.196960e-02 0 -1 2608 2.322342e-04 -2 -3 2609 -1.625743e-02</internalNodes><leafValues>-4.554257e-02 1.134896e-01 7.260222e-01 -5.354618e-01</leafValues></_>
<_><internalNodes>1 2 2610 7.992395e-02 0 -1 2611 -5.891596e-02 -2 -3 2612 1.296904e-02</internalNodes><leafValues>1.315749e-01 -4.211960e-02 -5.470435e-01 3.724676e-01</leafValues></_>
<_><internalNodes>1 2 2613 -3.760185e-03 0 -1 2614 -6.146890e-02 -2 -3 2615 8.836099e-03</internalNodes><leafValues>5.942933e-01 4.135769e-02 -1.908802e-02 -3.528810e-01</leafValues></_>
<_><internalNodes>1 2 2616 -3.192203e-03 0 -1 2617 6.456015e-04 -2 -3 2618 9.148247e-03</internalNodes><leafValues>-6.246426e-02 2.417126e-01 -1.072010e-01 1.085770e-01</leafValues></_>
<_><internalNodes>1 2 2619 -1.251399e-03 0 -1 2620 -3.317182e-02 -2 -3 2621 7.671274e-03</internalNodes><leafValues>-2.577175e-01 1.268317e-01 -2.768086e-02 -3.545944e-01</leafValues></_>
<_><internalNodes>1 2 2622 -1.264010e-04 0 -1 2623 4.477094e-03 -2 -3 2624 5.500557e-02</internalNodes><leafValues>1.213530e-01 -5.149756e-01 -5.602994e-02 -5.036899e-01</leafValues></_>
<_><internalNodes>1 2 2625 2.111333e-02 0 -1 2626 -4.017151e-02 -2 -3 2627 -5.827947e-03</internalNodes><leafValues>-1.941337e-01 3.624296e-02 -3.291625e-01 3.135431e-01</leafValues></_>
<_><internalNodes>1 2 2628 7.833275e-03 0 -1 2629 -4.104999e-03 -2 -3 2630 -5.123068e-03</internalNodes><leafValues>2.402200e-01 -1.224476e-02 3.836259e-01 -3.927642e-01</leafValues></_>
<_><internalNodes>1 2 2631 3.492579e-03 0 -1 2632 -2.086926e-04 -2 -3 2633 -6.578866e-03</internalNodes><leafValues>-2.671435e-01 1.657294e-02 -9.688337e-02 1.573531e-01</leafValues></_>
<_><internalNodes>1 2 2634 1.171335e-04 0 -1 2635 5.182387e-04 -2 -3 2636 6.407482e-03</internalNodes><leafValues>-8.003748e-03 2.458444e-01 -2.613537e-01 3.518730e-02</leafValues></_>
<_><internalNodes>1 2 2637 1.621046e-02 0 -1 2638 -4.208120e-02 -2 -3 2639 -1.486223e-04</internalNodes><leafValues>3.285932e-01 -8.560352e-03 5.282452e-01 -5.202073e-01</leafValues></_>
<_><internalNodes>1 2 2640 2.161099e-02 0 -1 2641 7.928237e-04 -2 -3 2642 1.883501e-02</internalNodes><leafValues>5.069237e-02 -2.723550e-01 -2.186604e-01 2.573402e-01</leafValues></_>
<_><internalNodes>1 2 2643 -1.411336e-02 0 -1 2644 1.155457e-02 -2 -3 2645 3.107999e-03</internalNodes><leafValues>3.626574e-01 -3.321604e-01 -9.842453e-02 4.869869e-02</leafValues></_>
<_><internalNodes>1 2 2646 -1.832163e-03 0 -1 2647 -1.709225e-03 -2 -3 2648 -5.629273e-04</internalNodes><leafValues>3.931838e-01 4.183620e-02 8.537548e-02 -8.057325e-02</leafValues></_>
<_><internalNodes>1 2 2649 -9.723578e-04 0 -1 2650 2.623533e-03 -2 -3 2651 -9.778968e-03</internalNodes><leafValues>1.524798e-01 -4.990069e-01 -6.804204e-01 -2.506564e-02</leafValues></_>
<_><internalNodes>1 2 2652 4.110779e-04 0 -1 2653 1.357446e-02 -2 -3 2654 8.144034e-04</internalNodes><leafValues>-2.576945e-02 -3.535333e-01 4.333586e-02 3.463192e-01</leafValues></_>
<_><internalNodes>1 2 2655 9.106295e-03 0 -1 2656 -1.490733e-03 -2 -3 2657 1.091188e-03</internalNodes><leafValues>3.684942e-01 -3.328211e-02 6.192916e-01 -7.497389e-01</leafValues></_>
<_><internalNodes>1 2 2658 -4.528501e-04 0 -1 2659 -2.504987e-04 -2 -3 2660 -3.483155e-02</internalNodes><leafValues>-1.378764e-01 2.238791e-01 -6.191398e-01 -1.973470e-02</leafValues></_>
<_><internalNodes>1 2 2661 4.410365e-04 0 -1 2662 1.144984e-02 -2 -3 2663 -6.455871e-03</internalNodes><leafValues>-2.280958e-01 1.606155e-01 -3.111107e-01 1.042621e-01</leafValues></_>
<_><internalNodes>1 2 2664 -1.275963e-02 0 -1 2665 3.056167e-03 -2 -3 2666 -1.519438e-01</internalNodes><leafValues>-7.328059e-02 3.440292e-01 1.274858e-01 -5.480416e-02</leafValues></_>
<_><internalNodes>1 2 2667 -2.586332e-03 0 -1 2668 1.757993e-03 -2 -3 2669 1.772851e-03</internalNodes><leafValues>3.403250e-02 2.788091e-01 -1.285650e-01 2.055128e-02</leafValues></_>
<_><internalNodes>1 2 2670 2.320011e-02 0 -1 2671 -1.738679e-02 -2 -3 2672 4.302786e-02</internalNodes><leafValues>-1.619993e-01 5.277571e-02 -8.047267e-01 6.171006e-01</leafValues></_>
<_><internalNodes>1 2 2673 -1.716681e-02 0 -1 2674 -1.696158e-02 -2 -3 2675 -2.133823e-04</internalNodes><leafValues>-3.059641e-01 5.382293e-01 1.105647e-01 -6.567340e-02</leafValues></_>
<_><internalNodes>1 2 2676 -5.116853e-03 0 -1 2677 -3.673619e-02 -2 -3 2678 -3.572075e-03</internalNodes><leafValues>1.258155e-01 -4.310117e-01 -1.041106e-01 5.659199e-02</leafValues></_>
<_><internalNodes>1 2 2679 5.837217e-02 0 -1 2680 8.124610e-02 -2 -3 2681 3.854024e-03</internalNodes><leafValues>5.095186e-02 -1.602947e-01 -4.963788e-01 3.016220e-01</leafValues></_>
<_><internalNodes>1 2 2682 3.952347e-05 0 -1 2683 -1.806773e-02 -2 -3 2684 2.700667e-02</internalNodes><leafValues>2.144770e-01 3.465382e-03 -1.397723e-01 1.610510e-01</leafValues></_>
<_><internalNodes>1 2 2685 -1.691398e-02 0 -1 2686 -1.880935e-02 -2 -3 2687 3.766472e-03</internalNodes><leafValues>4.348658e-01 -5.208871e-01 -7.782308e-03 1.295591e-01</leafValues></_>
<_><internalNodes>1 2 2688 5.211550e-03 0 -1 2689 -1.575166e-02 -2 -3 2690 -9.824869e-04</internalNodes><leafValues>2.591473e-01 -5.911991e-02 -1.198844e-01 1.380051e-01</leafValues></_>
<_><internalNodes>1 2 2691 4.579724e-03 0 -1 2692 1.529000e-02 -2 -3 2693 2.170480e-02</internalNodes><leafValues>3.309833e-02 -1.847477e-01 -5.913049e-01 9.606431e-02</leafValues></_>
<_><internalNodes>1 2 2694 -8.071378e-02 0 -1 2695 -1.313575e-03 -2 -3 2696 5.677948e-04</internalNodes><leafValues>-9.512561e-02 3.073633e-01 -1.261609e-01 5.780175e-02</leafValues></_>
<_><internalNodes>1 2 2697 -1.746068e-02 0 -1 2698 -1.917577e-04 -2 -3 2699 6.838078e-03</internalNodes><leafValues>3.776192e-01 2.007215e-02 -3.710723e-02 -3.968398e-01</leafValues></_>
<_><internalNodes>1 2 2700 2.111807e-03 0 -1 2701 7.232126e-03 -2 -3 2702 8.781026e-04</internalNodes><leafValues>4.686233e-03 -2.764148e-01 2.118367e-02 3.541396e-01</leafValues></_>
<_><internalNodes>1 2 2703 -7.495377e-04 0 -1 2704 1.801267e-01 -2 -3 2705 -6.484290e-04</internalNodes><leafValues>-1.872594e-01 4.515063e-01 1.753413e-01 -3.866318e-02</leafValues></_>
<_><internalNodes>1 2 2706 -2.646987e-02 0 -1 2707 -1.091469e-03 -2 -3 2708 8.105669e-04</internalNodes><leafValues>4.917462e-01 -3.442064e-01 5.071218e-02 -1.369316e-01</leafValues></_>
<_><internalNodes>1 2 2709 -9.065958e-03 0 -1 2710 2.291234e-02 -2 -3 2711 -1.048505e-02</internalNodes><leafValues>-6.869964e-03 5.537468e-01 1.398703e-01 -6.292091e-02</leafValues></_>
<_><internalNodes>1 2 2712 -5.310020e-03 0 -1 2713 1.065522e-02 -2 -3 2714 8.307758e-04</internalNodes><leafValues>6.452096e-02 4.589351e-01 -9.512071e-02 1.803639e-01</leafValues></_>
<_><internalNodes>1 2 2715 4.546982e-04 0 -1 2716 -7.965068e-04 -2 -3 2717 -8.726200e-04</internalNodes><leafValues>2.237947e-01 -1.318545e-01 -3.483720e-02 1.691463e-01</leafValues></_>
<_><internalNodes>1 2 2718 6.776013e-03 0 -1 2719 -4.515140e-03 -2 -3 2720 -7.342730e-03</internalNodes><leafValues>-4.081050e-01 5.719396e-03 -1.319967e-01 1.661700e-01</leafValues></_>
<_><internalNodes>1 2 2721 1.068353e-02 0 -1 2722 -8.481133e-03 -2 -3 2723 -7.861749e-02</internalNodes><leafValues>2.207904e-01 -6.163506e-03 9.474643e-01 -6.488039e-01</leafValues></_>
<_><internalNodes>1 2 2724 2.816743e-03 0 -1 2725 1.129055e-03 -2 -3 2726 -2.163484e-02</internalNodes><leafValues>-4.290740e-02 1.300889e-01 2.212100e-01 -2.959605e-01</leafValues></_>
<_><internalNodes>1 2 2727 -1.584302e-02 0 -1 2728 2.599834e-03 -2 -3 2729 2.442207e-03</internalNodes><leafValues>3.455419e-02 -5.088691e-01 -5.416189e-02 1.389036e-01</leafValues></_>
<_><internalNodes>1 2 2730 -7.345201e-05 0 -1 2731 7.550562e-03 -2 -3 2732 -3.729294e-02</internalNodes><leafValues>-1.686509e-01 1.101469e-01 3.548444e-01 2.990251e-02</leafValues></_>
<_><internalNodes>1 2 2733 2.689426e-04 0 -1 2734 3.684828e-04 -2 -3 2735 -3.616799e-03</internalNodes><leafValues>7.957507e-02 -1.317378e-01 -4.902777e-01 -9.257189e-02</leafValues></_>
<_><internalNodes>1 2 2736 7.528539e-04 0 -1 2737 3.279927e-03 -2 -3 2738 -4.784548e-03</internalNodes><leafValues>6.903455e-02 -2.133808e-01 1.435699e-01 -2.962003e-01</leafValues></_>
<_><internalNodes>1 2 2739 -5.089293e-04 0 -1 2740 1.814611e-03 -2 -3 2741 -4.275736e-02</internalNodes><leafValues>-3.050859e-01 -8.171779e-03 -1.422395e-01 8.145706e-02</leafValues></_>
<_><internalNodes>1 2 2742 5.524627e-02 0 -1 2743 -7.336920e-04 -2 -3 2744 -3.184178e-03</internalNodes><leafValues>1.132927e-01 -3.318872e-02 9.923614e-02 -3.914707e-01</leafValues></_>
<_><internalNodes>1 2 2745 -2.654031e-04 0 -1 2746 1.333881e-02 -2 -3 2747 3.061229e-03</internalNodes><leafValues>1.278485e-01 -4.943178e-01 -8.720242e-02 3.625401e-01</leafValues></_>
<_><internalNodes>1 2 2748 1.509796e-02 0 -1 2749 -2.557858e-04 -2 -3 2750 -1.832809e-03</internalNodes><leafValues>1.099452e-01 -3.348319e-02 4.392421e-01 -7.538126e-01</leafValues></_>
<_><internalNodes>1 2 2751 -2.394924e-03 0 -1 2752 -1.416115e-03 -2 -3 2753 -8.463049e-04</internalNodes><leafValues>3.565412e-01 -9.762051e-02 1.342558e-01 -7.021986e-02</leafValues></_>
<_><internalNodes>1 2 2754 -6.556976e-03 0 -1 2755 1.239413e-02 -2 -3 2756 -1.862270e-03</internalNodes><leafValues>1.675412e-01 -3.262614e-01 -3.268853e-01 -1.415886e-02</leafValues></_>
<_><internalNodes>1 2 2757 1.757922e-02 0 -1 2758 -2.447616e-02 -2 -3 2759 -1.544693e-03</internalNodes><leafValues>-7.331306e-01 -2.592315e-02 3.263116e-01 -8.600626e-02</leafValues></_>
<_><internalNodes>1 2 2760 1.382412e-03 0 -1 2761 1.192837e-03 -2 -3 2762 1.307831e-03</internalNodes><leafValues>-1.095207e-01 6.610333e-02 2.369742e-01 -9.358277e-02</leafValues></_>
<_><internalNodes>1 2 2763 -2.572551e-03 0 -1 2764 -3.984571e-05 -2 -3 2765 1.020925e-02</internalNodes><leafValues>3.079222e-01 -3.492794e-02 -6.095809e-02 3.653730e-01</leafValues></_>
<_><internalNodes>1 2 2766 1.651239e-03 0 -1 2767 3.179786e-03 -2 -3 2768 -4.115780e-03</internalNodes><leafValues>-9.961853e-02 6.736165e-02 -6.243293e-01 1.474009e-01</leafValues></_>
<_><internalNodes>1 2 2769 1.255740e-03 0 -1 2770 7.397695e-03 -2 -3 2771 3.538444e-05</internalNodes><leafValues>-1.126318e-01 6.646071e-02 4.228803e-01 4.900709e-02</leafValues></_>
<_><internalNodes>1 2 2772 -2.370873e-03 0 -1 2773 -2.126430e-02 -2 -3 2774 -7.527821e-03</internalNodes><leafValues>4.595142e-01 -3.538013e-01 -2.623770e-01 3.682384e-02</leafValues></_>
<_><internalNodes>1 2 2775 -1.784433e-03 0 -1 2776 -5.517610e-02 -2 -3 2777 5.507415e-04</internalNodes><leafValues>4.663456e-01 3.290657e-02 -8.127458e-02 2.065163e-01</leafValues></_>
<_><internalNodes>1 2 2778 8.135535e-03 0 -1 2779 -3.769062e-04 -2 -3 2780 -5.389989e-03</internalNodes><leafValues>-2.470446e-01 3.207205e-02 4.262383e-01 3.977708e-02</leafValues></_>
<_><internalNodes>1 2 2781 -4.799131e-03 0 -1 2782 1.575668e-02 -2 -3 2783 2.465345e-02</internalNodes><leafValues>3.062444e-01 -1.991005e-01 -2.115708e-03 -3.128959e-01</leafValues></_>
<_><internalNodes>1 2 2784 -8.604088e-04 0 -1 2785 -4.480366e-02 -2 -3 2786 -2.225297e-02</internalNodes><leafValues>1.533760e-01 -4.018654e-01 1.746660e-01 -5.812946e-03</leafValues></_>
<_><internalNodes>1 2 2787 -7.496525e-03 0 -1 2788 -4.657013e-03 -2 -3 2789 -1.010424e-04</internalNodes><leafValues>1.119939e-01 -4.234342e-01 -6.399092e-02 5.637331e-02</leafValues></_>
<_><internalNodes>1 2 2790 6.691854e-04 0 -1 2791 1.139103e-03 -2 -3 2792 -3.006725e-03</internalNodes><leafValues>-7.138555e-02 1.074988e-01 -2.987548e-01 2.057389e-01</leafValues></_>
<_><internalNodes>1 2 2793 2.609849e-02 0 -1 2794 -3.093802e-04 -2 -3 2795 -1.414708e-03</internalNodes><leafValues>-1.399764e-01 1.420551e-02 4.249053e-01 -1.595801e-02</leafValues></_>
<_><internalNodes>1 2 2796 2.222319e-02 0 -1 2797 4.468904e-04 -2 -3 2798 -8.190852e-03</internalNodes><leafValues>-3.813779e-02 1.305519e-01 2.461928e-01 -5.838380e-01</leafValues></_>
<_><internalNodes>1 2 2799 -4.688405e-02 0 -1 2800 -2.198744e-02 -2 -3 2801 -2.417282e-03</internalNodes><leafValues>6.968618e-01 -6.152787e-01 1.744714e-01 -1.189933e-02</leafValues></_>
<_><internalNodes>1 2 2802 5.685268e-03 0 -1 2803 -1.119695e-02 -2 -3 2804 -2.871294e-03</internalNodes><leafValues>1.025673e-01 -7.948603e-02 -1.882444e-01 3.483647e-01</leafValues></_>
<_><internalNodes>1 2 2805 2.327571e-04 0 -1 2806 -1.709381e-03 -2 -3 2807 1.422102e-03</internalNodes><leafValues>4.134032e-02 -1.770820e-01 1.149163e-01 -5.695411e-02</leafValues></_>
<_><internalNodes>1 2 2808 6.720937e-03 0 -1 2809 -4.968060e-04 -2 -3 2810 -1.645345e-03</internalNodes><leafValues>-7.618741e-02 4.378958e-02 -6.946916e-01 -7.853307e-02</leafValues></_>
<_><internalNodes>1 2 2811 1.793046e-03 0 -1 2812 -4.841543e-04 -2 -3 2813 1.219750e-03</internalNodes><leafValues>8.654570e-02 -7.320615e-02 6.241687e-01 -4.627693e-01</leafValues></_>
<_><internalNodes>1 2 2814 9.230495e-03 0 -1 2815 -5.330168e-02 -2 -3 2816 -9.970400e-03</internalNodes><leafValues>-1.810864e-01 1.862043e-02 5.602118e-01 1.232610e-02</leafValues></_>
<_><internalNodes>1 2 2817 -6.540652e-02 0 -1 2818 9.192213e-03 -2 -3 2819 7.131063e-02</internalNodes><leafValues>-6.973692e-01 2.631224e-01 2.304010e-02 -5.458759e-01</leafValues></_>
<_><internalNodes>1 2 2820 -1.236292e-02 0 -1 2821 -2.407038e-02 -2 -3 2822 8.865987e-04</internalNodes><leafValues>5.802057e-02 -6.410912e-01 -1.427473e-02 2.427360e-01</leafValues></_>
<_><internalNodes>1 2 2823 2.949078e-03 0 -1 2824 8.989361e-03 -2 -3 2825 2.894729e-02</internalNodes><leafValues>1.876325e-02 -1.877260e-01 2.737354e-03 7.160405e-01</leafValues></_>
<_><internalNodes>1 2 2826 -3.439215e-03 0 -1 2827 -1.448884e-03 -2 -3 2828 2.435695e-01</internalNodes><leafValues>-7.393291e-01 4.863834e-03 2.929315e-02 -5.130004e-01</leafValues></_>
<_><internalNodes>1 2 2829 1.952660e-03 0 -1 2830 -9.019622e-02 -2 -3 2831 -1.760842e-03</internalNodes><leafValues>-6.851707e-01 -4.150647e-02 2.713185e-01 2.209129e-02</leafValues></_>
<_><internalNodes>1 2 2832 6.021345e-03 0 -1 2833 7.225229e-02 -2 -3 2834 -2.061604e-02</internalNodes><leafValues>-1.532167e-02 -6.147415e-01 -3.319314e-01 1.552417e-01</leafValues></_>
<_><internalNodes>1 2 2835 -2.463140e-02 0 -1 2836 -1.560443e-03 -2 -3 2837 1.568928e-02</internalNodes><leafValues>4.009612e-01 -3.368764e-01 2.922362e-02 -4.495733e-01</leafValues></_>
<_><internalNodes>1 2 2838 6.773327e-02 0 -1 2839 -7.192563e-04 -2 -3 2840 -7.189178e-03</internalNodes><leafValues>7.563776e-02 -5.459295e-02 7.865681e-01 6.600218e-02</leafValues></_>
<_><internalNodes>1 2 2841 8.441510e-04 0 -1 2842 -1.387575e-03 -2 -3 2843 1.539367e-03</internalNodes><leafValues>1.513668e-01 -9.864361e-02 -1.576168e-01 1.255724e-01</leafValues></_>
<_><internalNodes>1 2 2844 -8.116430e-05 0 -1 2845 -1.898029e-03 -2 -3 2846 -7.470622e-02</internalNodes><leafValues>-6.597074e-03 -2.345832e-01 -2.256106e-01 6.946654e-02</leafValues></_>
<_><internalNodes>1 2 2847 -4.773373e-03 0 -1 2848 -2.321223e-02 -2 -3 2849 -1.212242e-02</internalNodes><leafValues>1.195261e-01 -6.156774e-01 3.366149e-01 1.703748e-03</leafValues></_>
<_><internalNodes>1 2 2850 -1.114040e-02 0 -1 2851 1.268520e-02 -2 -3 2852 -2.949282e-04</internalNodes><leafValues>-6.379436e-01 2.747963e-01 -1.092936e-01 7.664612e-02</leafValues></_>
<_><internalNodes>1 2 2853 5.299907e-02 0 -1 2854 -1.004257e-02 -2 -3 2855 3.203884e-03</internalNodes><leafValues>6.239836e-02 -7.574216e-02 -1.871501e-01 3.188536e-01</leafValues></_>
<_><internalNodes>1 2 2856 9.274103e-03 0 -1 2857 -1.940867e-04 -2 -3 2858 9.373072e-03</internalNodes><leafValues>-1.177740e-01 1.167840e-01 -2.205913e-01 6.041603e-01</leafValues></_>
<_><internalNodes>1 2 2859 -4.892861e-02 0 -1 2860 3.235737e-02 -2 -3 2861 1.243330e-03</internalNodes><leafValues>-6.562824e-01 7.823423e-01 -4.287110e-02 1.082032e-01</leafValues></_>
<_><internalNodes>1 2 2862 -5.972211e-03 0 -1 2863 -6.096772e-03 -2 -3 2864 4.551872e-04</internalNodes><leafValues>6.434870e-01 1.489209e-01 -7.506296e-02 7.148057e-02</leafValues></_>
<_><internalNodes>1 2 2865 3.584404e-03 0 -1 2866 -1.987375e-02 -2 -3 2867 -1.113875e-02</internalNodes><leafValues>-1.131696e-01 5.013515e-02 4.881742e-01 -3.912199e-01</leafValues></_>
<_><internalNodes>1 2 2868 -3.441181e-03 0 -1 2869 4.018682e-03 -2 -3 2870 -3.171524e-04</internalNodes><leafValues>-4.340102e-01 1.244011e-01 1.365374e-01 -2.939790e-02</leafValues></_>
<_><internalNodes>1 2 2871 1.365867e-02 0 -1 2872 8.665281e-05 -2 -3 2873 -3.026362e-02</internalNodes><leafValues>1.641482e-02 -2.241047e-01 -3.270487e-01 1.075853e-01</leafValues></_>
<_><internalNodes>1 2 2874 5.388408e-04 0 -1 2875 2.738184e-04 -2 -3 2876 -1.053001e-02</internalNodes><leafValues>6.444307e-02 -1.033850e-01 2.400399e-01 -3.907270e-01</leafValues></_>
<_><internalNodes>1 2 2877 -1.533657e-03 0 -1 2878 1.879457e-03 -2 -3 2879 -1.279765e-03</internalNodes><leafValues>2.682855e-01 -3.537491e-01 3.280478e-01 -3.015731e-02</leafValues></_>
<_><internalNodes>1 2 2880 1.376304e-03 0 -1 2881 -2.971624e-04 -2 -3 2882 -8.230420e-03</internalNodes><leafValues>1.320019e-01 -7.871509e-02 -4.230127e-01 1.721990e-01</leafValues></_>
<_><internalNodes>1 2 2883 2.560999e-03 0 -1 2884 -1.741305e-03 -2 -3 2885 -2.512791e-03</internalNodes><leafValues>-3.763304e-01 -5.788190e-04 -2.562514e-01 3.928035e-01</leafValues></_>
<_><internalNodes>1 2 2886 -3.544593e-02 0 -1 2887 2.483560e-02 -2 -3 2888 -3.719419e-04</internalNodes><leafValues>-1.990896e-01 8.565951e-01 1.275229e-01 -3.852233e-02</leafValues></_>
<_><internalNodes>1 2 2889 1.735422e-02 0 -1 2890 -4.046223e-03 -2 -3 2891 -8.058161e-02</internalNodes><leafValues>2.651456e-01 1.027905e-02 5.070985e-01 -5.735106e-01</leafValues></_>
<_><internalNodes>1 2 2892 -1.209393e-02 0 -1 2893 -2.588784e-03 -2 -3 2894 -5.642250e-03</internalNodes><leafValues>4.507262e-01 8.871578e-02 1.615222e-01 -7.787465e-02</leafValues></_>
<_><internalNodes>1 2 2895 3.108964e-04 0 -1 2896 3.763422e-03 -2 -3 2897 6.104652e-03</internalNodes><leafValues>-1.140130e-01 1.106768e-01 8.284035e-02 -5.202141e-01</leafValues></_>
<_><internalNodes>1 2 2898 3.865256e-03 0 -1 2899 3.018595e-03 -2 -3 2900 -7.310057e-04</internalNodes><leafValues>-9.066568e-02 2.198215e-01 -1.618333e-01 1.762802e-01</leafValues></_>
<_><internalNodes>1 2 2901 1.827286e-02 0 -1 2902 9.631291e-03 -2 -3 2903 -7.634549e-02</internalNodes><leafValues>3.016176e-02 -4.850721e-01 4.548038e-01 -4.377420e-01</leafValues></_>
<_><internalNodes>1 2 2904 3.059269e-02 0 -1 2905 -8.848151e-03 -2 -3 2906 -7.986917e-02</internalNodes><leafValues>8.343010e-02 -1.498787e-01 -7.225925e-01 1.812311e-01</leafValues></_>
<_><internalNodes>1 2 2907 2.579864e-03 0 -1 2908 -7.385281e-03 -2 -3 2909 -2.287309e-02</internalNodes><leafValues>5.266685e-01 -9.718538e-02 2.853520e-01 1.226276e-02</leafValues></_>
<_><internalNodes>1 2 2910 2.292766e-03 0 -1 2911 2.230591e-02 -2 -3 2912 -1.032283e-02</internalNodes><leafValues>-6.258366e-02 2.388846e-01 -3.279730e-01 1.492951e-01</leafValues></_>
<_><internalNodes>1 2 2913 -1.387109e-02 0 -1 2914 8.950618e-03 -2 -3 2915 -2.046088e-03</internalNodes><leafValues>4.589275e-01 -6.928712e-01 1.457222e-01 -6.405540e-02</leafValues></_>
<_><internalNodes>1 2 2916 4.050512e-03 0 -1 2917 -2.406135e-03 -2 -3 2918 -7.038275e-04</internalNodes><leafValues>-9.807444e-02 6.580964e-02 -8.037083e-01 -1.477268e-01</leafValues></_>
<_><internalNodes>1 2 2919 -1.229952e-03 0 -1 2920 -2.758016e-03 -2 -3 2921 1.616185e-02</internalNodes><leafValues>-5.836257e-01 4.195152e-01 1.747250e-02 -1.671985e-01</leafValues></_>
<_><internalNodes>1 2 2922 1.148774e-03 0 -1 2923 -1.426877e-02 -2 -3 2924 6.799874e-03</internalNodes><leafValues>-2.129285e-01 -7.341555e-03 1.796163e-01 -2.090606e-01</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>3 11 32 3 -1.0</_><_>11 11 16 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 14 4 -1.0</_><_>5 2 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 4 11 -1.0</_><_>34 9 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 16 4 -1.0</_><_>6 2 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 25 3 -1.0</_><_>7 3 25 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 29 8 -1.0</_><_>3 11 29 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 25 3 -1.0</_><_>2 2 25 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 16 9 -1.0</_><_>14 7 16 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 1 1 4 -1.0</_><_>26 2 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 4 14 -1.0</_><_>2 2 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 4 9 -1.0</_><_>2 5 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 9 18 -1.0</_><_>28 7 3 6 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 17 3 -1.0</_><_>10 17 17 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 12 3 -1.0</_><_>7 17 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 8 3 -1.0</_><_>7 17 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 12 -1.0</_><_>6 7 1 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 15 18 3 -1.0</_><_>14 16 18 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 5 6 9 -1.0</_><_>29 5 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 7 3 -1.0</_><_>3 2 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 32 7 -1.0</_><_>11 7 16 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 10 4 -1.0</_><_>3 3 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 18 4 -1.0</_><_>16 17 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 18 4 -1.0</_><_>16 17 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 19 14 -1.0</_><_>12 10 19 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 5 4 14 -1.0</_><_>33 5 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 6 12 9 -1.0</_><_>28 6 4 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 30 4 -1.0</_><_>15 11 10 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 6 3 -1.0</_><_>23 3 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 32 1 -1.0</_><_>12 11 16 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 6 3 -1.0</_><_>23 3 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 16 5 -1.0</_><_>4 9 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 13 4 -1.0</_><_>10 17 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 6 4 -1.0</_><_>7 5 3 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 9 15 9 -1.0</_><_>19 9 5 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 12 -1.0</_><_>1 1 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 9 3 -1.0</_><_>12 5 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 5 4 -1.0</_><_>6 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 13 3 -1.0</_><_>3 4 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 18 1 -1.0</_><_>11 12 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 6 5 -1.0</_><_>2 11 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 7 3 7 -1.0</_><_>32 7 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 9 3 -1.0</_><_>14 17 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 7 18 -1.0</_><_>1 8 7 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 15 7 3 -1.0</_><_>15 16 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 12 2 -1.0</_><_>6 9 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 14 3 -1.0</_><_>5 16 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 11 6 -1.0</_><_>12 12 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 7 4 -1.0</_><_>7 17 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 10 4 6 -1.0</_><_>32 10 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 6 3 -1.0</_><_>15 16 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 4 3 9 -1.0</_><_>34 4 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 14 3 -1.0</_><_>19 2 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 16 14 -1.0</_><_>17 10 16 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 1 3 3 -1.0</_><_>21 2 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 28 9 -1.0</_><_>12 10 14 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 9 2 6 -1.0</_><_>28 12 2 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>32 8 4 4 -1.0</_><_>33 8 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 20 4 -1.0</_><_>0 17 20 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 19 4 -1.0</_><_>4 17 19 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 4 9 -1.0</_><_>1 6 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 11 3 2 -1.0</_><_>32 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 12 3 6 -1.0</_><_>32 12 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 4 6 -1.0</_><_>2 9 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 10 4 -1.0</_><_>4 2 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 5 4 -1.0</_><_>4 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 26 6 -1.0</_><_>1 13 13 3 2.0</_><_>14 16 13 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 3 3 -1.0</_><_>24 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 3 3 3 -1.0</_><_>22 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 3 9 -1.0</_><_>25 6 1 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 3 4 -1.0</_><_>2 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 10 2 -1.0</_><_>15 10 5 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 8 4 5 -1.0</_><_>1 8 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 9 3 -1.0</_><_>10 2 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 32 1 -1.0</_><_>11 9 16 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 2 4 14 -1.0</_><_>34 2 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 4 3 8 -1.0</_><_>32 4 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 26 6 -1.0</_><_>7 17 26 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 1 5 3 -1.0</_><_>27 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 9 18 -1.0</_><_>7 8 3 6 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 7 6 -1.0</_><_>13 17 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 15 14 -1.0</_><_>22 2 5 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 16 5 3 -1.0</_><_>24 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 15 4 -1.0</_><_>20 10 15 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 29 8 -1.0</_><_>7 10 29 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 6 8 -1.0</_><_>2 6 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 4 9 -1.0</_><_>4 3 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 8 7 -1.0</_><_>9 0 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 9 3 -1.0</_><_>17 16 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 9 4 -1.0</_><_>15 13 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 26 4 -1.0</_><_>16 11 13 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 15 7 4 -1.0</_><_>24 16 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 13 3 -1.0</_><_>19 15 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 18 8 2 -1.0</_><_>26 18 4 1 2.0</_><_>30 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 4 3 -1.0</_><_>20 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 3 4 -1.0</_><_>20 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 28 10 -1.0</_><_>17 4 14 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 18 6 -1.0</_><_>12 16 6 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 5 4 14 -1.0</_><_>32 5 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 16 12 -1.0</_><_>11 5 8 6 2.0</_><_>19 11 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 14 3 -1.0</_><_>17 3 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 24 16 -1.0</_><_>13 1 12 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 14 3 -1.0</_><_>17 3 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 8 1 -1.0</_><_>10 13 4 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 7 3 9 -1.0</_><_>3 7 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 6 3 -1.0</_><_>13 9 3 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 5 3 11 -1.0</_><_>2 5 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 4 9 -1.0</_><_>2 8 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 15 -1.0</_><_>6 8 1 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 18 4 -1.0</_><_>6 1 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 5 3 -1.0</_><_>22 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 22 9 -1.0</_><_>4 8 22 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 5 4 10 -1.0</_><_>32 5 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 3 2 -1.0</_><_>33 9 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 0 6 18 -1.0</_><_>29 6 2 6 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 3 3 -1.0</_><_>7 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 32 2 -1.0</_><_>11 11 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 14 3 -1.0</_><_>1 16 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 16 4 -1.0</_><_>3 2 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 7 3 -1.0</_><_>3 1 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 13 6 -1.0</_><_>6 6 13 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 10 6 -1.0</_><_>20 17 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 16 4 -1.0</_><_>17 18 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 2 6 -1.0</_><_>20 3 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 16 13 3 -1.0</_><_>21 17 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 10 2 4 -1.0</_><_>29 12 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 16 4 -1.0</_><_>3 1 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 24 1 -1.0</_><_>13 10 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 12 2 -1.0</_><_>19 3 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 8 5 -1.0</_><_>20 8 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 12 6 -1.0</_><_>20 12 4 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 8 2 -1.0</_><_>14 10 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 3 2 -1.0</_><_>21 9 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 8 3 -1.0</_><_>20 1 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 2 2 -1.0</_><_>23 3 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 15 3 -1.0</_><_>17 3 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 6 4 -1.0</_><_>2 4 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 28 6 -1.0</_><_>19 7 14 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 11 4 3 -1.0</_><_>33 11 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 6 3 -1.0</_><_>12 4 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 8 3 10 -1.0</_><_>32 8 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 9 6 -1.0</_><_>16 4 3 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 22 8 -1.0</_><_>20 6 11 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 10 8 2 -1.0</_><_>24 10 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 6 5 -1.0</_><_>12 0 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 1 3 -1.0</_><_>9 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 3 4 -1.0</_><_>11 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 12 2 -1.0</_><_>8 3 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 9 3 -1.0</_><_>1 4 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 20 2 -1.0</_><_>5 2 10 1 2.0</_><_>15 3 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 23 2 -1.0</_><_>1 6 23 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 3 3 -1.0</_><_>21 8 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 0 6 1 -1.0</_><_>25 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 12 2 3 -1.0</_><_>30 13 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 17 12 3 -1.0</_><_>16 17 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 1 3 -1.0</_><_>5 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 12 8 -1.0</_><_>6 10 12 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 15 3 -1.0</_><_>6 5 15 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 6 8 13 -1.0</_><_>30 6 4 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 6 9 -1.0</_><_>16 4 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 5 3 -1.0</_><_>5 3 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 12 2 -1.0</_><_>14 12 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 1 3 -1.0</_><_>6 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 7 3 -1.0</_><_>5 17 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 17 9 3 -1.0</_><_>21 18 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 6 1 -1.0</_><_>11 15 3 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>16 6 18 10 -1.0</_><_>16 11 18 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 6 3 -1.0</_><_>5 17 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 10 17 -1.0</_><_>15 0 5 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 24 20 -1.0</_><_>13 0 12 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 16 11 3 -1.0</_><_>20 17 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 14 3 -1.0</_><_>12 4 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 5 4 -1.0</_><_>25 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 2 6 1 -1.0</_><_>28 4 2 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>23 3 8 3 -1.0</_><_>23 4 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 20 -1.0</_><_>3 0 3 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 2 3 11 -1.0</_><_>33 2 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 19 6 -1.0</_><_>13 3 19 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 2 3 11 -1.0</_><_>33 2 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 8 4 -1.0</_><_>21 0 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 6 6 7 -1.0</_><_>33 6 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 6 4 -1.0</_><_>3 3 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 12 3 -1.0</_><_>2 16 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 18 3 -1.0</_><_>12 7 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 3 3 -1.0</_><_>21 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 2 3 3 -1.0</_><_>21 3 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 1 9 -1.0</_><_>22 4 1 3 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 3 3 12 -1.0</_><_>3 3 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 12 1 -1.0</_><_>6 19 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 12 4 -1.0</_><_>11 7 6 2 2.0</_><_>17 9 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 7 -1.0</_><_>4 0 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 1 -1.0</_><_>4 0 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 14 3 2 -1.0</_><_>33 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 16 4 3 -1.0</_><_>27 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 9 9 5 -1.0</_><_>28 9 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 5 4 4 -1.0</_><_>32 7 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 18 18 2 -1.0</_><_>11 18 9 1 2.0</_><_>20 19 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 6 7 -1.0</_><_>11 5 2 7 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>13 8 10 9 -1.0</_><_>13 11 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 6 3 -1.0</_><_>13 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 3 5 -1.0</_><_>3 9 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 14 4 -1.0</_><_>10 4 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 4 18 -1.0</_><_>2 2 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 20 4 -1.0</_><_>11 2 20 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 6 6 7 -1.0</_><_>33 6 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 12 3 4 -1.0</_><_>18 14 3 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>24 0 9 20 -1.0</_><_>24 5 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 18 4 -1.0</_><_>22 6 6 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 3 4 -1.0</_><_>2 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 7 3 1 -1.0</_><_>19 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 10 9 -1.0</_><_>9 9 5 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 24 1 -1.0</_><_>7 11 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 5 6 -1.0</_><_>18 17 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 13 9 -1.0</_><_>14 9 13 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 8 3 -1.0</_><_>15 2 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 12 3 -1.0</_><_>2 16 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 20 9 -1.0</_><_>8 5 20 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 6 3 -1.0</_><_>25 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 11 4 -1.0</_><_>15 7 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 13 3 4 -1.0</_><_>33 13 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 1 3 -1.0</_><_>5 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 4 4 -1.0</_><_>5 3 2 2 2.0</_><_>7 5 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 15 8 -1.0</_><_>20 9 15 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 9 1 -1.0</_><_>14 1 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 17 2 1 -1.0</_><_>2 18 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>10 10 11 4 -1.0</_><_>10 12 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 12 2 -1.0</_><_>12 0 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 4 12 -1.0</_><_>15 7 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 10 4 8 -1.0</_><_>33 10 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 6 3 -1.0</_><_>13 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 5 18 -1.0</_><_>3 8 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 15 12 5 -1.0</_><_>19 15 4 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 12 9 -1.0</_><_>24 5 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 7 9 9 -1.0</_><_>30 7 3 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 26 14 -1.0</_><_>17 6 13 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 2 6 -1.0</_><_>17 6 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 5 1 3 -1.0</_><_>17 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 13 3 -1.0</_><_>17 4 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 11 3 -1.0</_><_>2 15 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 18 10 -1.0</_><_>12 6 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 10 3 -1.0</_><_>1 16 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 5 4 -1.0</_><_>13 1 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 10 3 -1.0</_><_>12 2 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 4 -1.0</_><_>14 7 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 6 9 -1.0</_><_>3 6 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 18 10 -1.0</_><_>12 6 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 26 4 -1.0</_><_>8 18 26 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 15 1 3 -1.0</_><_>27 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 19 12 1 -1.0</_><_>21 19 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 14 3 3 -1.0</_><_>30 15 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 4 8 -1.0</_><_>1 10 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 23 4 -1.0</_><_>12 2 23 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 14 5 -1.0</_><_>8 15 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 3 9 12 -1.0</_><_>28 7 3 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 20 6 -1.0</_><_>15 5 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 3 3 10 -1.0</_><_>33 3 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 14 3 -1.0</_><_>0 4 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 12 9 -1.0</_><_>8 8 12 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 16 2 -1.0</_><_>14 2 8 1 2.0</_><_>22 3 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 3 6 -1.0</_><_>2 3 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 8 4 -1.0</_><_>11 7 4 2 2.0</_><_>15 9 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 14 14 -1.0</_><_>14 10 14 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 6 -1.0</_><_>3 3 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 18 6 -1.0</_><_>9 17 18 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 3 1 -1.0</_><_>1 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 26 4 -1.0</_><_>8 18 26 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 34 4 -1.0</_><_>1 3 34 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 20 2 -1.0</_><_>14 4 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 5 3 11 -1.0</_><_>33 5 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 9 9 11 -1.0</_><_>28 9 3 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 13 3 4 -1.0</_><_>33 13 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 2 13 3 -1.0</_><_>19 3 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 3 8 -1.0</_><_>23 5 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 12 3 -1.0</_><_>5 3 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 14 8 -1.0</_><_>29 5 7 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 15 12 4 -1.0</_><_>18 15 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 2 20 -1.0</_><_>20 10 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 1 12 -1.0</_><_>5 11 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 13 1 3 -1.0</_><_>10 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 16 6 -1.0</_><_>5 5 16 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 2 1 -1.0</_><_>19 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 8 3 -1.0</_><_>22 1 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 11 4 1 -1.0</_><_>19 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 3 6 -1.0</_><_>13 11 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 2 3 -1.0</_><_>6 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 2 8 -1.0</_><_>21 3 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 16 2 3 -1.0</_><_>29 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 10 3 2 -1.0</_><_>28 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 15 11 3 -1.0</_><_>23 16 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 9 1 -1.0</_><_>6 11 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 12 3 4 -1.0</_><_>22 13 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 1 15 -1.0</_><_>7 7 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 16 20 -1.0</_><_>5 5 16 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 10 1 -1.0</_><_>22 18 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 1 1 3 -1.0</_><_>28 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 6 3 -1.0</_><_>7 17 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 9 4 -1.0</_><_>7 9 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 1 1 4 -1.0</_><_>28 2 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 18 4 -1.0</_><_>16 17 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 22 6 -1.0</_><_>11 13 22 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 3 3 -1.0</_><_>6 5 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 17 1 3 -1.0</_><_>22 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 1 4 -1.0</_><_>1 17 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 3 4 -1.0</_><_>26 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 15 3 -1.0</_><_>0 4 15 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 8 3 -1.0</_><_>26 3 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 6 6 -1.0</_><_>10 4 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 8 3 6 -1.0</_><_>32 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 6 4 5 -1.0</_><_>33 6 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 8 6 6 -1.0</_><_>28 10 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 4 -1.0</_><_>9 3 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 4 1 -1.0</_><_>6 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 3 6 -1.0</_><_>19 10 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 11 3 6 -1.0</_><_>22 11 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 20 10 -1.0</_><_>22 3 10 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 3 3 -1.0</_><_>22 8 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 2 16 -1.0</_><_>2 1 1 8 2.0</_><_>3 9 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 8 4 11 -1.0</_><_>32 8 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 8 4 -1.0</_><_>8 13 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 3 3 -1.0</_><_>19 6 3 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>16 7 4 1 -1.0</_><_>17 7 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 6 6 -1.0</_><_>0 12 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 9 6 -1.0</_><_>4 12 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 4 17 -1.0</_><_>2 3 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 24 2 -1.0</_><_>10 4 12 1 2.0</_><_>22 5 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 7 8 11 -1.0</_><_>28 7 4 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 2 2 -1.0</_><_>16 9 1 1 2.0</_><_>17 10 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 6 1 -1.0</_><_>16 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 3 2 -1.0</_><_>2 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 2 8 -1.0</_><_>4 14 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 16 2 3 -1.0</_><_>29 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 3 2 -1.0</_><_>3 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 20 2 -1.0</_><_>7 3 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 9 2 -1.0</_><_>14 1 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 26 7 -1.0</_><_>15 6 13 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 23 16 -1.0</_><_>4 4 23 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 24 1 -1.0</_><_>19 10 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 12 9 -1.0</_><_>14 2 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 18 4 -1.0</_><_>23 8 9 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 2 3 -1.0</_><_>6 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 14 1 3 -1.0</_><_>25 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 12 4 -1.0</_><_>13 15 6 2 2.0</_><_>19 17 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 1 3 -1.0</_><_>8 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 5 3 -1.0</_><_>16 3 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 28 2 -1.0</_><_>12 9 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 3 3 -1.0</_><_>21 5 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 3 3 5 -1.0</_><_>33 3 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 3 3 5 -1.0</_><_>33 3 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 0 2 6 -1.0</_><_>31 0 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 16 3 -1.0</_><_>5 3 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 5 3 -1.0</_><_>5 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 12 6 -1.0</_><_>9 6 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 1 3 -1.0</_><_>7 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 1 2 -1.0</_><_>0 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 15 4 3 -1.0</_><_>25 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 28 18 -1.0</_><_>12 0 14 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 3 3 -1.0</_><_>7 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 11 3 -1.0</_><_>9 17 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 5 3 -1.0</_><_>6 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 15 -1.0</_><_>2 5 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 6 3 -1.0</_><_>18 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 4 9 -1.0</_><_>2 8 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 12 6 8 -1.0</_><_>21 14 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 2 7 15 -1.0</_><_>28 7 7 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 1 3 -1.0</_><_>7 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 4 1 -1.0</_><_>8 13 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>9 15 2 3 -1.0</_><_>9 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 7 3 -1.0</_><_>4 15 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 6 6 -1.0</_><_>0 12 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 3 4 -1.0</_><_>2 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 10 8 -1.0</_><_>6 1 5 4 2.0</_><_>11 5 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 20 3 -1.0</_><_>18 12 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 5 9 3 -1.0</_><_>27 5 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 9 6 -1.0</_><_>14 11 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 14 7 6 -1.0</_><_>16 16 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 10 9 -1.0</_><_>16 6 5 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 11 3 -1.0</_><_>19 16 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 20 6 -1.0</_><_>5 13 20 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 12 3 4 -1.0</_><_>34 12 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 2 2 -1.0</_><_>22 5 1 1 2.0</_><_>23 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 8 1 -1.0</_><_>27 0 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 22 9 -1.0</_><_>21 7 11 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 16 3 -1.0</_><_>13 17 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 14 4 -1.0</_><_>13 1 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 8 3 -1.0</_><_>9 15 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 22 2 -1.0</_><_>10 2 11 1 2.0</_><_>21 3 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 4 -1.0</_><_>0 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 18 2 -1.0</_><_>11 3 9 1 2.0</_><_>20 4 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 11 3 -1.0</_><_>22 1 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 4 3 -1.0</_><_>25 2 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 0 10 12 -1.0</_><_>24 4 10 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 2 8 -1.0</_><_>4 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 14 3 2 -1.0</_><_>24 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 21 9 -1.0</_><_>10 8 21 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 4 11 -1.0</_><_>1 6 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 24 3 -1.0</_><_>19 9 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 6 1 -1.0</_><_>5 10 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 8 1 -1.0</_><_>15 18 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 11 3 -1.0</_><_>10 17 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 2 2 -1.0</_><_>1 16 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 7 4 -1.0</_><_>9 13 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 5 8 -1.0</_><_>12 13 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 2 2 -1.0</_><_>35 0 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 4 5 -1.0</_><_>14 2 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 3 8 -1.0</_><_>22 6 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 2 1 3 -1.0</_><_>24 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 2 6 -1.0</_><_>1 8 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 3 4 -1.0</_><_>3 8 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 3 3 -1.0</_><_>5 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 14 3 -1.0</_><_>20 15 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 3 8 -1.0</_><_>4 4 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 9 3 4 -1.0</_><_>23 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 14 1 3 -1.0</_><_>31 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 4 2 9 -1.0</_><_>24 7 2 3 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>23 0 8 12 -1.0</_><_>25 0 4 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 14 3 2 -1.0</_><_>34 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 6 6 -1.0</_><_>4 16 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 8 9 7 -1.0</_><_>27 8 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 2 3 10 -1.0</_><_>32 2 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 2 2 -1.0</_><_>22 5 1 1 2.0</_><_>23 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 13 18 -1.0</_><_>5 8 13 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 3 9 -1.0</_><_>18 5 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 2 3 10 -1.0</_><_>32 2 1 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 15 18 -1.0</_><_>23 7 5 6 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 3 3 -1.0</_><_>3 7 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 8 3 4 -1.0</_><_>27 10 3 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>3 4 9 3 -1.0</_><_>3 5 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 9 3 -1.0</_><_>13 0 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 3 4 -1.0</_><_>3 5 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 8 1 -1.0</_><_>12 18 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 20 6 -1.0</_><_>9 7 10 3 2.0</_><_>19 10 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 2 5 4 -1.0</_><_>24 3 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 3 4 -1.0</_><_>3 8 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 5 8 -1.0</_><_>6 9 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 3 1 -1.0</_><_>1 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 13 3 -1.0</_><_>8 1 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 1 6 -1.0</_><_>19 9 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 12 2 -1.0</_><_>17 4 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 11 8 4 -1.0</_><_>15 11 4 2 2.0</_><_>19 13 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 20 10 -1.0</_><_>15 9 20 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 2 10 -1.0</_><_>4 10 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 2 2 -1.0</_><_>20 14 1 1 2.0</_><_>21 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 9 3 4 -1.0</_><_>23 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 19 8 1 -1.0</_><_>20 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 8 1 -1.0</_><_>15 10 4 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 18 4 1 -1.0</_><_>19 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 24 3 -1.0</_><_>19 9 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 18 6 -1.0</_><_>18 5 9 3 2.0</_><_>27 8 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 17 2 3 -1.0</_><_>35 17 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 18 4 2 -1.0</_><_>30 18 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 12 12 -1.0</_><_>25 6 4 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 8 4 -1.0</_><_>11 0 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 16 4 -1.0</_><_>20 10 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 5 2 -1.0</_><_>8 1 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 3 6 -1.0</_><_>8 12 1 2 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 3 8 4 -1.0</_><_>18 5 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 14 2 3 -1.0</_><_>27 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 7 3 4 -1.0</_><_>19 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 24 1 -1.0</_><_>15 6 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 7 4 -1.0</_><_>17 18 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 1 2 3 -1.0</_><_>27 1 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 9 1 -1.0</_><_>5 12 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 6 6 -1.0</_><_>23 6 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 24 14 -1.0</_><_>13 2 12 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 1 3 -1.0</_><_>23 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 4 3 -1.0</_><_>6 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 3 7 -1.0</_><_>2 6 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 8 10 -1.0</_><_>1 15 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 3 6 -1.0</_><_>2 9 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 13 3 -1.0</_><_>13 3 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 10 3 -1.0</_><_>4 4 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 8 2 -1.0</_><_>17 5 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 4 3 -1.0</_><_>6 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 8 2 -1.0</_><_>18 18 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 7 4 -1.0</_><_>5 3 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 4 4 -1.0</_><_>33 9 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 5 3 3 -1.0</_><_>32 5 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 17 4 -1.0</_><_>19 16 17 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 1 3 -1.0</_><_>6 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 1 2 -1.0</_><_>0 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 2 3 -1.0</_><_>5 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 13 6 -1.0</_><_>3 16 13 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 1 3 -1.0</_><_>25 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 28 4 -1.0</_><_>12 11 14 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 0 1 2 -1.0</_><_>35 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 6 13 -1.0</_><_>2 2 2 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 4 1 -1.0</_><_>24 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 1 10 10 -1.0</_><_>23 1 5 5 2.0</_><_>28 6 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 16 10 -1.0</_><_>3 4 8 5 2.0</_><_>11 9 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 15 8 -1.0</_><_>3 14 15 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 5 8 -1.0</_><_>12 12 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 2 2 3 -1.0</_><_>19 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 22 6 -1.0</_><_>5 16 22 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 2 3 -1.0</_><_>25 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 3 7 8 -1.0</_><_>26 5 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 4 3 -1.0</_><_>6 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 13 9 -1.0</_><_>2 9 13 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 15 5 3 -1.0</_><_>29 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 11 3 4 -1.0</_><_>25 11 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 0 1 2 -1.0</_><_>35 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 14 5 6 -1.0</_><_>22 17 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 14 -1.0</_><_>2 0 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 17 8 3 -1.0</_><_>22 18 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 4 3 -1.0</_><_>3 11 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 4 6 3 -1.0</_><_>28 5 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 2 2 -1.0</_><_>20 7 1 1 2.0</_><_>21 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 6 9 -1.0</_><_>6 8 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 19 2 1 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 9 4 7 -1.0</_><_>31 9 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 10 3 2 -1.0</_><_>34 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 12 2 2 -1.0</_><_>34 12 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 5 6 -1.0</_><_>1 12 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 15 3 -1.0</_><_>13 1 15 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 3 3 -1.0</_><_>3 14 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 6 1 -1.0</_><_>9 7 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 12 1 -1.0</_><_>14 14 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 12 9 -1.0</_><_>25 1 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 5 3 -1.0</_><_>19 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 26 6 -1.0</_><_>17 8 13 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 15 6 -1.0</_><_>20 5 5 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 4 4 -1.0</_><_>3 4 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 12 11 -1.0</_><_>10 0 6 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 26 6 -1.0</_><_>17 8 13 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 4 3 -1.0</_><_>14 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 3 2 -1.0</_><_>33 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 8 1 -1.0</_><_>16 2 4 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 4 21 2 -1.0</_><_>9 4 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 16 17 -1.0</_><_>24 3 8 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 11 3 2 -1.0</_><_>30 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 2 2 -1.0</_><_>3 16 1 1 2.0</_><_>4 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 1 2 -1.0</_><_>0 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 16 4 -1.0</_><_>15 15 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 8 3 -1.0</_><_>18 17 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 12 3 8 -1.0</_><_>24 14 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 13 3 -1.0</_><_>1 14 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 19 20 -1.0</_><_>10 5 19 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 3 6 -1.0</_><_>16 13 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 8 9 -1.0</_><_>16 14 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 1 3 -1.0</_><_>10 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 8 3 -1.0</_><_>18 17 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 22 12 -1.0</_><_>8 11 22 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 1 2 -1.0</_><_>0 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 23 10 -1.0</_><_>8 14 23 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 2 2 -1.0</_><_>1 12 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 22 8 -1.0</_><_>2 12 11 4 2.0</_><_>13 16 11 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 16 6 -1.0</_><_>18 14 8 3 2.0</_><_>26 17 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 9 14 -1.0</_><_>9 12 9 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 19 10 -1.0</_><_>14 15 19 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 7 6 -1.0</_><_>17 3 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 9 2 -1.0</_><_>13 1 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 2 2 -1.0</_><_>1 12 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 0 2 8 -1.0</_><_>22 2 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 10 4 10 -1.0</_><_>3 10 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 2 2 -1.0</_><_>20 7 1 1 2.0</_><_>21 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 3 6 -1.0</_><_>18 6 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 12 3 3 -1.0</_><_>34 12 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 19 2 1 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 9 3 7 -1.0</_><_>25 9 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 6 6 -1.0</_><_>6 6 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 6 13 -1.0</_><_>2 7 2 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 4 18 -1.0</_><_>4 1 2 18 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 18 6 2 -1.0</_><_>27 18 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 16 12 -1.0</_><_>24 7 8 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 16 -1.0</_><_>21 4 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 0 8 16 -1.0</_><_>23 4 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 10 3 -1.0</_><_>2 1 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 2 3 -1.0</_><_>25 10 2 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>8 1 5 9 -1.0</_><_>8 4 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 13 3 3 -1.0</_><_>32 13 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 24 8 -1.0</_><_>13 12 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 14 6 2 -1.0</_><_>31 14 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 32 6 -1.0</_><_>2 10 32 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 12 16 -1.0</_><_>23 3 6 8 2.0</_><_>29 11 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 26 6 -1.0</_><_>17 8 13 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 2 2 -1.0</_><_>20 6 1 1 2.0</_><_>21 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 1 3 -1.0</_><_>6 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 4 4 -1.0</_><_>22 1 2 2 2.0</_><_>24 3 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 3 2 -1.0</_><_>19 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 32 2 -1.0</_><_>8 11 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 9 4 -1.0</_><_>19 8 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 6 3 -1.0</_><_>17 4 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 2 2 -1.0</_><_>19 1 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 2 3 -1.0</_><_>14 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 4 3 -1.0</_><_>13 13 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 11 15 -1.0</_><_>13 7 11 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 6 2 -1.0</_><_>15 4 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 6 2 -1.0</_><_>5 2 6 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 9 17 6 -1.0</_><_>2 12 17 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 10 6 3 -1.0</_><_>30 13 2 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>19 1 3 3 -1.0</_><_>20 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 2 6 -1.0</_><_>21 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 5 9 -1.0</_><_>14 7 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 1 18 -1.0</_><_>6 7 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 7 9 -1.0</_><_>12 14 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 8 3 -1.0</_><_>4 2 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 4 13 -1.0</_><_>34 4 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 4 8 -1.0</_><_>2 16 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 10 7 -1.0</_><_>14 10 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 4 1 3 -1.0</_><_>24 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 14 1 3 -1.0</_><_>30 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 7 3 4 -1.0</_><_>24 9 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 17 8 3 -1.0</_><_>23 18 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 14 1 6 -1.0</_><_>35 17 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 15 1 4 -1.0</_><_>28 17 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 4 1 3 -1.0</_><_>23 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 5 2 -1.0</_><_>20 2 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 7 3 -1.0</_><_>15 2 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 14 20 -1.0</_><_>8 5 14 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 6 3 -1.0</_><_>3 6 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 17 5 3 -1.0</_><_>19 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 6 3 -1.0</_><_>18 2 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 10 15 -1.0</_><_>15 5 10 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 11 3 5 -1.0</_><_>34 11 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 8 9 1 -1.0</_><_>28 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 12 10 5 -1.0</_><_>29 12 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 2 2 -1.0</_><_>4 12 1 1 2.0</_><_>4 14 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 2 5 12 -1.0</_><_>14 5 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 2 6 14 -1.0</_><_>33 2 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 10 3 -1.0</_><_>4 2 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 1 3 -1.0</_><_>7 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 2 3 -1.0</_><_>9 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 5 3 -1.0</_><_>5 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 2 4 14 -1.0</_><_>33 2 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 1 3 -1.0</_><_>7 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 18 1 2 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 2 9 3 -1.0</_><_>25 3 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 13 4 -1.0</_><_>18 9 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 2 1 3 -1.0</_><_>24 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 2 -1.0</_><_>0 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 6 5 -1.0</_><_>3 2 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 18 1 2 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 10 4 -1.0</_><_>12 10 5 2 2.0</_><_>17 12 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 16 5 3 -1.0</_><_>25 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 6 2 -1.0</_><_>7 4 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 12 5 -1.0</_><_>4 2 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 2 2 -1.0</_><_>10 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 6 1 -1.0</_><_>3 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 22 3 -1.0</_><_>11 17 22 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 14 2 -1.0</_><_>12 2 7 1 2.0</_><_>19 3 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 3 6 -1.0</_><_>2 1 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 6 6 -1.0</_><_>26 12 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 8 10 -1.0</_><_>7 1 4 5 2.0</_><_>11 6 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 10 8 1 -1.0</_><_>24 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 7 3 -1.0</_><_>5 18 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 10 4 -1.0</_><_>13 12 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 12 6 -1.0</_><_>6 15 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 12 11 -1.0</_><_>23 5 6 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 24 1 -1.0</_><_>19 13 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 2 2 -1.0</_><_>17 7 1 1 2.0</_><_>18 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 4 8 -1.0</_><_>14 8 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 2 2 -1.0</_><_>14 8 1 1 2.0</_><_>15 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 20 5 -1.0</_><_>8 13 10 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 10 3 -1.0</_><_>21 1 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 19 4 -1.0</_><_>9 5 19 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 3 3 -1.0</_><_>5 3 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 12 2 -1.0</_><_>21 4 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 6 10 -1.0</_><_>6 5 3 5 2.0</_><_>9 10 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 21 4 -1.0</_><_>18 3 7 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 2 -1.0</_><_>18 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 15 4 3 -1.0</_><_>33 15 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 3 2 3 -1.0</_><_>29 4 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 3 8 -1.0</_><_>15 14 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 16 2 -1.0</_><_>5 13 8 1 2.0</_><_>13 14 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 8 3 -1.0</_><_>4 3 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 22 11 -1.0</_><_>18 7 11 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 26 9 -1.0</_><_>21 6 13 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 10 12 1 -1.0</_><_>25 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 7 3 -1.0</_><_>5 18 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 20 1 -1.0</_><_>16 10 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 4 1 -1.0</_><_>10 1 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 15 1 3 -1.0</_><_>29 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 17 9 3 -1.0</_><_>29 18 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 20 2 -1.0</_><_>13 18 10 1 2.0</_><_>23 19 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 17 6 -1.0</_><_>17 8 17 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 18 6 2 -1.0</_><_>21 18 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 4 20 -1.0</_><_>17 5 4 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 3 8 -1.0</_><_>21 6 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 2 2 -1.0</_><_>2 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 5 10 12 -1.0</_><_>31 5 5 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 9 13 -1.0</_><_>21 5 3 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 14 8 1 -1.0</_><_>10 14 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 13 3 2 -1.0</_><_>32 13 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 2 2 -1.0</_><_>17 7 1 1 2.0</_><_>18 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 3 3 -1.0</_><_>9 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 3 1 -1.0</_><_>11 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 4 15 -1.0</_><_>2 3 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 19 2 1 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 8 8 5 -1.0</_><_>29 8 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 26 2 -1.0</_><_>9 1 13 1 2.0</_><_>22 2 13 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 5 3 -1.0</_><_>25 2 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 8 3 -1.0</_><_>12 16 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 4 6 -1.0</_><_>8 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 3 1 -1.0</_><_>3 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 2 1 -1.0</_><_>8 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 4 15 -1.0</_><_>21 3 2 15 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>26 10 6 6 -1.0</_><_>28 12 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 7 7 4 -1.0</_><_>28 8 7 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>3 16 28 2 -1.0</_><_>3 16 14 1 2.0</_><_>17 17 14 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 15 2 -1.0</_><_>19 18 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 22 2 -1.0</_><_>12 0 11 1 2.0</_><_>23 1 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 2 4 -1.0</_><_>19 9 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 6 2 -1.0</_><_>20 10 3 1 2.0</_><_>23 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 28 1 -1.0</_><_>12 12 14 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 36 5 -1.0</_><_>9 7 18 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 9 6 -1.0</_><_>15 10 3 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 31 8 -1.0</_><_>1 16 31 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 0 8 1 -1.0</_><_>31 0 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 1 2 1 -1.0</_><_>27 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 2 2 -1.0</_><_>2 15 1 1 2.0</_><_>3 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 6 9 -1.0</_><_>8 9 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 6 7 -1.0</_><_>20 7 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 6 6 -1.0</_><_>11 8 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 3 2 -1.0</_><_>20 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 3 2 -1.0</_><_>20 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 21 2 -1.0</_><_>22 10 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 3 3 -1.0</_><_>1 1 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 2 -1.0</_><_>0 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 1 3 3 -1.0</_><_>25 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 18 4 1 -1.0</_><_>23 18 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 24 6 -1.0</_><_>2 5 24 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 20 4 -1.0</_><_>13 10 10 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 19 2 1 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 15 4 1 -1.0</_><_>33 15 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 24 2 -1.0</_><_>7 0 12 1 2.0</_><_>19 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 3 6 -1.0</_><_>33 9 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 6 3 -1.0</_><_>11 15 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 4 4 -1.0</_><_>12 13 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 2 2 -1.0</_><_>1 7 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 1 3 -1.0</_><_>15 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 7 9 3 -1.0</_><_>29 8 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 2 2 -1.0</_><_>7 14 1 1 2.0</_><_>8 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 3 6 -1.0</_><_>11 12 1 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 2 2 -1.0</_><_>6 14 1 1 2.0</_><_>7 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 12 12 -1.0</_><_>7 8 12 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 14 3 1 -1.0</_><_>31 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 3 3 1 -1.0</_><_>29 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 6 3 -1.0</_><_>12 10 2 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 10 26 2 -1.0</_><_>18 10 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 9 20 -1.0</_><_>0 5 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 8 1 -1.0</_><_>10 13 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 1 3 -1.0</_><_>8 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 8 3 -1.0</_><_>11 2 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 10 5 -1.0</_><_>16 10 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 8 1 -1.0</_><_>6 11 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 3 3 15 -1.0</_><_>29 8 1 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 9 4 -1.0</_><_>18 17 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 11 3 1 -1.0</_><_>34 11 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 1 12 -1.0</_><_>7 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 29 6 -1.0</_><_>4 3 29 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 18 12 -1.0</_><_>3 11 18 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 8 3 -1.0</_><_>11 2 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 27 4 -1.0</_><_>7 2 27 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 4 -1.0</_><_>0 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 8 6 4 -1.0</_><_>33 8 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 1 12 -1.0</_><_>5 7 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 18 1 2 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 3 2 -1.0</_><_>3 9 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 4 15 -1.0</_><_>1 4 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 2 2 -1.0</_><_>3 12 1 1 2.0</_><_>3 14 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 9 28 8 -1.0</_><_>11 9 14 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 16 4 3 -1.0</_><_>19 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 5 9 -1.0</_><_>18 8 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 8 -1.0</_><_>9 10 3 4 2.0</_><_>12 14 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 1 3 -1.0</_><_>23 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 1 3 -1.0</_><_>21 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 4 4 -1.0</_><_>21 6 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 9 8 -1.0</_><_>1 13 9 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 4 3 -1.0</_><_>12 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 14 8 6 -1.0</_><_>26 17 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 12 6 1 -1.0</_><_>31 12 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 6 11 -1.0</_><_>3 7 3 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 3 3 -1.0</_><_>3 5 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 14 12 -1.0</_><_>19 10 14 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 11 4 -1.0</_><_>10 12 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 4 7 -1.0</_><_>10 2 2 7 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 14 8 6 -1.0</_><_>14 17 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 17 -1.0</_><_>3 3 3 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 2 4 -1.0</_><_>1 8 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 2 2 -1.0</_><_>20 5 1 1 2.0</_><_>21 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 2 3 3 -1.0</_><_>27 3 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 1 14 -1.0</_><_>23 10 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 2 2 -1.0</_><_>22 4 1 1 2.0</_><_>23 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 6 10 -1.0</_><_>15 10 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 22 1 -1.0</_><_>21 6 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 6 3 1 -1.0</_><_>32 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 14 2 -1.0</_><_>10 11 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 3 9 -1.0</_><_>33 9 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 8 1 -1.0</_><_>21 7 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 4 13 -1.0</_><_>18 4 2 13 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>17 8 3 3 -1.0</_><_>18 8 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 7 3 -1.0</_><_>7 2 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 10 3 -1.0</_><_>13 3 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 7 2 -1.0</_><_>9 4 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 1 2 -1.0</_><_>0 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 6 1 -1.0</_><_>24 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 3 3 -1.0</_><_>1 16 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 16 2 3 -1.0</_><_>28 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 0 3 3 -1.0</_><_>31 1 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 10 6 8 -1.0</_><_>25 12 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 8 4 7 -1.0</_><_>25 8 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 15 6 -1.0</_><_>0 14 15 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 26 6 -1.0</_><_>1 15 26 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 10 3 -1.0</_><_>2 18 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 12 9 -1.0</_><_>8 14 4 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 4 3 -1.0</_><_>4 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 3 9 -1.0</_><_>33 9 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 8 7 -1.0</_><_>7 11 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 12 8 -1.0</_><_>19 9 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 12 9 -1.0</_><_>14 3 4 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 1 20 -1.0</_><_>7 10 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 22 1 -1.0</_><_>19 11 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 9 1 -1.0</_><_>12 0 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 4 1 -1.0</_><_>15 1 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 14 3 3 -1.0</_><_>27 15 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 6 1 -1.0</_><_>24 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 6 3 -1.0</_><_>6 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 22 1 -1.0</_><_>19 11 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 4 3 1 -1.0</_><_>32 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 1 10 17 -1.0</_><_>31 1 5 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 32 3 -1.0</_><_>9 1 16 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 12 2 -1.0</_><_>17 4 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 3 -1.0</_><_>12 1 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 3 3 -1.0</_><_>17 6 1 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 10 2 2 -1.0</_><_>4 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 3 3 -1.0</_><_>4 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 10 4 -1.0</_><_>4 11 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 3 1 -1.0</_><_>2 9 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 26 4 -1.0</_><_>8 9 13 2 2.0</_><_>21 11 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 2 3 -1.0</_><_>6 8 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>19 7 2 2 -1.0</_><_>19 7 1 1 2.0</_><_>20 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 12 5 -1.0</_><_>23 14 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 1 4 -1.0</_><_>18 7 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 1 6 -1.0</_><_>10 17 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 17 -1.0</_><_>3 3 3 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 10 5 -1.0</_><_>16 10 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 8 6 2 -1.0</_><_>27 8 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 1 6 -1.0</_><_>23 12 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>16 8 8 8 -1.0</_><_>18 8 4 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 6 6 -1.0</_><_>22 14 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 4 12 -1.0</_><_>5 8 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 3 9 3 -1.0</_><_>25 3 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 21 6 -1.0</_><_>10 4 7 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 3 6 -1.0</_><_>3 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 8 8 12 -1.0</_><_>27 11 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 16 6 -1.0</_><_>0 11 16 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 11 3 -1.0</_><_>16 16 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 4 3 1 -1.0</_><_>32 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 2 2 -1.0</_><_>6 14 1 1 2.0</_><_>7 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 8 1 -1.0</_><_>7 18 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 6 6 -1.0</_><_>4 5 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 13 3 4 -1.0</_><_>18 15 3 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 12 2 4 -1.0</_><_>12 13 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 20 3 -1.0</_><_>3 1 20 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 18 1 2 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 2 3 4 -1.0</_><_>34 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 3 3 -1.0</_><_>15 8 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 3 2 -1.0</_><_>1 8 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 14 4 2 -1.0</_><_>31 14 2 1 2.0</_><_>33 15 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 7 4 1 -1.0</_><_>25 8 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 0 16 2 -1.0</_><_>11 0 8 1 2.0</_><_>19 1 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 1 2 -1.0</_><_>0 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 8 12 -1.0</_><_>11 11 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 11 2 3 -1.0</_><_>16 11 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 2 2 -1.0</_><_>20 4 1 1 2.0</_><_>21 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 14 -1.0</_><_>0 3 3 7 2.0</_><_>3 10 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 22 8 -1.0</_><_>21 4 11 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 10 4 -1.0</_><_>20 0 5 2 2.0</_><_>23 7 5 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>22 3 9 3 -1.0</_><_>25 3 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 32 2 -1.0</_><_>1 2 16 1 2.0</_><_>17 3 16 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 28 2 -1.0</_><_>3 2 14 1 2.0</_><_>17 3 14 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 19 4 -1.0</_><_>12 3 19 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 4 4 -1.0</_><_>1 7 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 2 2 -1.0</_><_>5 17 1 1 2.0</_><_>6 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 15 15 -1.0</_><_>6 5 5 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 6 8 10 -1.0</_><_>27 6 4 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 12 4 -1.0</_><_>17 6 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 15 2 3 -1.0</_><_>29 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 2 8 -1.0</_><_>24 3 1 4 2.0</_><_>21 8 1 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>10 10 2 3 -1.0</_><_>10 11 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 3 1 -1.0</_><_>11 11 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 9 1 -1.0</_><_>18 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 18 6 -1.0</_><_>11 10 6 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 2 2 -1.0</_><_>3 4 1 1 2.0</_><_>4 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 2 2 -1.0</_><_>3 5 1 1 2.0</_><_>4 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 10 6 -1.0</_><_>18 4 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 9 2 4 -1.0</_><_>30 10 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 18 2 -1.0</_><_>11 1 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 18 20 -1.0</_><_>10 5 18 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 18 4 -1.0</_><_>16 9 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 8 9 -1.0</_><_>4 0 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 12 6 -1.0</_><_>18 12 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 3 6 -1.0</_><_>4 12 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 8 7 -1.0</_><_>19 2 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 10 5 -1.0</_><_>16 10 5 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 8 2 -1.0</_><_>8 14 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 10 12 3 -1.0</_><_>25 10 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 8 2 -1.0</_><_>17 18 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 13 3 2 -1.0</_><_>32 13 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 4 3 -1.0</_><_>20 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 7 16 3 -1.0</_><_>18 8 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 7 1 3 -1.0</_><_>24 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 2 1 -1.0</_><_>1 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 2 3 -1.0</_><_>16 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 2 1 -1.0</_><_>1 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 8 1 -1.0</_><_>5 9 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 8 1 -1.0</_><_>13 15 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 9 6 -1.0</_><_>6 8 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 4 1 4 -1.0</_><_>24 6 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 6 2 -1.0</_><_>22 15 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 6 4 -1.0</_><_>4 15 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 1 3 -1.0</_><_>9 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 16 3 3 -1.0</_><_>24 17 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 3 2 -1.0</_><_>9 14 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 1 3 3 -1.0</_><_>28 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 7 3 -1.0</_><_>23 4 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 3 3 -1.0</_><_>26 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 10 3 3 -1.0</_><_>23 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 7 4 -1.0</_><_>5 9 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 28 5 -1.0</_><_>11 13 14 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 3 12 -1.0</_><_>6 7 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 20 16 -1.0</_><_>0 0 10 8 2.0</_><_>10 8 10 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 10 3 -1.0</_><_>15 12 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 3 -1.0</_><_>19 1 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 4 6 -1.0</_><_>34 9 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 2 2 4 -1.0</_><_>21 3 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 4 8 -1.0</_><_>14 7 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 6 2 -1.0</_><_>9 6 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 12 6 -1.0</_><_>6 12 6 3 2.0</_><_>12 15 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 0 3 2 -1.0</_><_>33 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 1 1 2 -1.0</_><_>35 2 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 0 4 20 -1.0</_><_>34 0 2 20 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 7 3 -1.0</_><_>4 2 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 10 3 -1.0</_><_>5 1 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 6 -1.0</_><_>0 2 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 3 6 3 -1.0</_><_>33 3 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 17 16 -1.0</_><_>4 4 17 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 18 4 -1.0</_><_>7 18 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 1 3 -1.0</_><_>6 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 3 3 -1.0</_><_>5 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 14 -1.0</_><_>5 10 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 2 2 -1.0</_><_>22 4 1 1 2.0</_><_>23 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 1 3 -1.0</_><_>8 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 25 4 -1.0</_><_>6 9 25 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 1 3 -1.0</_><_>9 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 14 1 3 -1.0</_><_>30 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 5 4 -1.0</_><_>6 11 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 4 5 -1.0</_><_>15 15 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 15 4 -1.0</_><_>2 16 15 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 7 3 8 -1.0</_><_>28 11 3 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>30 15 2 3 -1.0</_><_>30 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 1 3 -1.0</_><_>9 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 13 12 4 -1.0</_><_>24 14 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 2 2 -1.0</_><_>3 10 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 4 12 -1.0</_><_>3 1 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 4 2 -1.0</_><_>2 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 14 3 1 -1.0</_><_>32 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 6 8 -1.0</_><_>9 10 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 14 3 3 -1.0</_><_>33 14 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 6 6 -1.0</_><_>13 6 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 3 2 -1.0</_><_>1 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 12 4 -1.0</_><_>5 3 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 3 1 -1.0</_><_>3 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 12 9 -1.0</_><_>16 11 4 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 3 3 -1.0</_><_>3 11 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 26 4 -1.0</_><_>10 11 26 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 9 1 -1.0</_><_>15 0 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 2 5 -1.0</_><_>18 7 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 2 2 -1.0</_><_>22 4 1 1 2.0</_><_>23 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 2 1 -1.0</_><_>11 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 30 2 -1.0</_><_>13 4 10 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 13 4 -1.0</_><_>2 17 13 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 1 1 2 -1.0</_><_>35 2 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 28 4 -1.0</_><_>11 10 14 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 11 3 -1.0</_><_>22 3 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 10 2 -1.0</_><_>17 1 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 4 1 8 -1.0</_><_>26 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 1 8 3 -1.0</_><_>24 2 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 12 5 -1.0</_><_>22 15 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 2 2 9 -1.0</_><_>25 5 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 15 6 3 -1.0</_><_>21 16 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 26 3 -1.0</_><_>0 16 26 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 12 7 -1.0</_><_>19 12 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 26 4 -1.0</_><_>20 10 13 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 9 2 -1.0</_><_>6 9 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 6 4 2 -1.0</_><_>30 7 2 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 5 4 3 -1.0</_><_>2 5 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 10 16 -1.0</_><_>6 1 5 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 9 2 -1.0</_><_>8 17 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 5 3 -1.0</_><_>5 15 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 5 3 -1.0</_><_>5 17 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 5 6 -1.0</_><_>1 15 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 5 6 -1.0</_><_>10 9 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 6 1 -1.0</_><_>12 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 5 10 9 -1.0</_><_>17 8 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 15 9 4 -1.0</_><_>2 16 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 1 2 2 -1.0</_><_>29 1 1 1 2.0</_><_>30 2 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 17 14 -1.0</_><_>1 11 17 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 3 3 -1.0</_><_>15 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 4 9 -1.0</_><_>13 4 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 5 3 15 -1.0</_><_>28 10 1 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 12 1 -1.0</_><_>8 18 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 12 2 -1.0</_><_>6 14 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 13 2 2 -1.0</_><_>22 13 1 1 2.0</_><_>23 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 12 3 -1.0</_><_>13 8 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 1 2 -1.0</_><_>0 2 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 20 8 -1.0</_><_>21 0 10 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 13 20 -1.0</_><_>5 5 13 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 4 12 -1.0</_><_>14 9 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 27 2 -1.0</_><_>13 8 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 4 4 3 -1.0</_><_>25 4 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 2 2 -1.0</_><_>13 12 1 1 2.0</_><_>14 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 14 6 -1.0</_><_>22 8 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 11 4 -1.0</_><_>1 5 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 3 3 6 -1.0</_><_>28 6 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 1 9 -1.0</_><_>19 5 1 3 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 0 6 2 -1.0</_><_>13 0 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 13 2 2 -1.0</_><_>25 13 1 1 2.0</_><_>26 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 16 7 3 -1.0</_><_>20 17 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 3 2 -1.0</_><_>17 8 1 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 8 3 2 -1.0</_><_>1 8 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 5 -1.0</_><_>11 6 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 6 4 -1.0</_><_>22 8 3 2 2.0</_><_>25 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 2 1 -1.0</_><_>15 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 5 12 -1.0</_><_>8 8 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 3 3 -1.0</_><_>14 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 2 2 -1.0</_><_>19 6 1 1 2.0</_><_>20 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 1 2 -1.0</_><_>0 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 13 3 -1.0</_><_>16 2 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 15 4 -1.0</_><_>12 4 15 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 3 3 -1.0</_><_>22 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 2 1 -1.0</_><_>17 14 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 10 6 4 -1.0</_><_>11 12 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 2 20 -1.0</_><_>15 5 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 12 7 -1.0</_><_>19 1 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 4 5 -1.0</_><_>10 13 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 3 10 12 -1.0</_><_>27 3 5 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 34 2 -1.0</_><_>0 18 17 1 2.0</_><_>17 19 17 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 12 12 -1.0</_><_>15 11 12 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 17 3 3 -1.0</_><_>29 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 4 -1.0</_><_>21 1 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 9 3 -1.0</_><_>17 4 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 11 6 -1.0</_><_>21 6 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 9 -1.0</_><_>0 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 1 4 -1.0</_><_>0 18 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 7 3 1 -1.0</_><_>33 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 5 4 -1.0</_><_>20 10 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 4 1 3 -1.0</_><_>32 5 1 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>24 3 3 12 -1.0</_><_>24 9 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 18 6 -1.0</_><_>12 12 9 3 2.0</_><_>21 15 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 1 3 -1.0</_><_>7 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 6 2 8 -1.0</_><_>24 8 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>10 7 10 10 -1.0</_><_>10 12 10 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 12 3 -1.0</_><_>20 10 4 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 9 1 -1.0</_><_>19 0 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 24 4 -1.0</_><_>16 1 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 10 10 -1.0</_><_>10 12 10 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 3 3 3 -1.0</_><_>30 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 1 3 -1.0</_><_>17 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 1 3 -1.0</_><_>22 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 2 6 -1.0</_><_>16 6 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 18 10 -1.0</_><_>24 4 6 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 6 2 -1.0</_><_>9 5 2 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>7 10 22 3 -1.0</_><_>18 10 11 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 9 2 2 -1.0</_><_>29 10 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 17 1 2 -1.0</_><_>35 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 12 4 -1.0</_><_>16 1 6 2 2.0</_><_>22 3 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 12 2 2 -1.0</_><_>29 12 1 1 2.0</_><_>30 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 15 2 3 -1.0</_><_>29 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 18 12 1 -1.0</_><_>24 18 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 22 4 -1.0</_><_>4 9 22 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 4 5 -1.0</_><_>33 4 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 3 4 -1.0</_><_>10 12 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 14 4 -1.0</_><_>1 10 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 18 2 -1.0</_><_>3 16 9 1 2.0</_><_>12 17 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 4 1 -1.0</_><_>11 8 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 16 8 -1.0</_><_>20 2 8 4 2.0</_><_>28 6 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 3 3 -1.0</_><_>15 9 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 9 1 6 -1.0</_><_>35 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 16 8 2 -1.0</_><_>28 16 4 1 2.0</_><_>32 17 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 14 6 5 -1.0</_><_>29 14 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 3 2 -1.0</_><_>1 9 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 8 8 3 -1.0</_><_>26 9 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 4 4 -1.0</_><_>27 9 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 24 9 -1.0</_><_>12 8 12 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 13 3 3 -1.0</_><_>30 14 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 9 6 -1.0</_><_>8 14 3 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 5 4 -1.0</_><_>12 12 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 8 -1.0</_><_>9 10 3 4 2.0</_><_>12 14 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 0 2 18 -1.0</_><_>33 0 1 9 2.0</_><_>34 9 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 19 9 1 -1.0</_><_>8 19 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 1 8 -1.0</_><_>19 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 12 2 -1.0</_><_>6 1 6 1 2.0</_><_>12 2 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 1 6 -1.0</_><_>15 7 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 15 3 3 -1.0</_><_>26 16 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 2 14 -1.0</_><_>1 3 1 7 2.0</_><_>2 10 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 14 1 2 -1.0</_><_>27 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 3 2 -1.0</_><_>1 6 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 15 2 3 -1.0</_><_>34 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 7 12 -1.0</_><_>17 5 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 4 1 -1.0</_><_>22 5 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 4 4 -1.0</_><_>6 10 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 8 3 -1.0</_><_>21 4 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 2 6 -1.0</_><_>30 6 2 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>22 2 9 9 -1.0</_><_>22 5 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 12 1 -1.0</_><_>15 11 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 8 1 2 -1.0</_><_>28 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 6 9 -1.0</_><_>6 4 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 7 12 6 -1.0</_><_>27 9 4 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 3 4 -1.0</_><_>20 10 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 1 4 -1.0</_><_>19 14 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 7 4 9 -1.0</_><_>26 7 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 2 3 -1.0</_><_>15 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 1 3 -1.0</_><_>12 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 2 4 -1.0</_><_>16 17 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 6 -1.0</_><_>0 2 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 5 6 -1.0</_><_>5 3 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 2 4 7 -1.0</_><_>34 2 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 14 2 3 -1.0</_><_>28 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 4 3 -1.0</_><_>17 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 4 10 -1.0</_><_>12 9 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 4 5 -1.0</_><_>12 13 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 2 4 -1.0</_><_>20 3 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 20 3 -1.0</_><_>14 12 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 12 4 -1.0</_><_>15 9 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 5 2 2 -1.0</_><_>30 5 1 1 2.0</_><_>31 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 26 7 -1.0</_><_>15 7 13 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 26 2 -1.0</_><_>10 18 13 1 2.0</_><_>23 19 13 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 11 15 -1.0</_><_>2 8 11 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 1 3 -1.0</_><_>5 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 8 6 -1.0</_><_>6 13 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 1 2 -1.0</_><_>16 1 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 3 6 2 -1.0</_><_>3 3 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 7 4 -1.0</_><_>18 8 7 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 17 4 2 -1.0</_><_>16 17 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 6 1 -1.0</_><_>13 10 3 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 9 28 6 -1.0</_><_>12 9 14 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 3 15 -1.0</_><_>6 9 1 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 12 3 -1.0</_><_>14 6 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 2 4 3 -1.0</_><_>25 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 8 5 3 -1.0</_><_>28 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 2 1 -1.0</_><_>3 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 9 11 -1.0</_><_>25 5 3 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 23 8 -1.0</_><_>1 5 23 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 6 1 -1.0</_><_>3 13 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 4 14 -1.0</_><_>3 5 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 9 4 -1.0</_><_>13 2 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 13 3 -1.0</_><_>18 3 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 33 12 -1.0</_><_>1 7 33 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 26 3 -1.0</_><_>23 7 13 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 18 14 -1.0</_><_>9 10 18 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 3 3 -1.0</_><_>26 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 3 1 2 -1.0</_><_>26 4 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 16 3 3 -1.0</_><_>19 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 4 1 -1.0</_><_>13 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 3 4 -1.0</_><_>2 13 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 11 2 4 -1.0</_><_>30 11 1 2 2.0</_><_>31 13 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 1 12 -1.0</_><_>22 11 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 8 3 -1.0</_><_>9 12 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 1 2 -1.0</_><_>1 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 8 3 6 -1.0</_><_>33 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 2 2 -1.0</_><_>22 7 1 1 2.0</_><_>23 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 5 2 15 -1.0</_><_>32 5 1 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 8 3 1 -1.0</_><_>33 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 2 4 2 -1.0</_><_>26 2 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 17 4 2 -1.0</_><_>14 17 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 1 15 -1.0</_><_>7 5 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 21 12 -1.0</_><_>14 12 7 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 3 3 -1.0</_><_>7 1 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 7 3 -1.0</_><_>23 4 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 19 3 -1.0</_><_>4 4 19 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 4 6 9 -1.0</_><_>32 4 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 8 1 -1.0</_><_>24 0 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 12 6 -1.0</_><_>19 8 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 9 2 -1.0</_><_>24 0 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 5 3 -1.0</_><_>15 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 3 3 -1.0</_><_>2 10 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 14 4 -1.0</_><_>15 10 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 2 3 -1.0</_><_>3 9 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 32 3 -1.0</_><_>12 9 16 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 5 1 4 -1.0</_><_>24 7 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 0 1 20 -1.0</_><_>29 5 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 1 4 -1.0</_><_>8 2 1 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>9 13 12 6 -1.0</_><_>13 15 4 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 3 1 -1.0</_><_>21 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 3 1 -1.0</_><_>19 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 4 2 -1.0</_><_>18 3 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 24 2 -1.0</_><_>4 18 12 1 2.0</_><_>16 19 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 14 20 -1.0</_><_>21 5 14 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 8 3 -1.0</_><_>6 17 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 6 3 -1.0</_><_>4 17 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 3 4 -1.0</_><_>22 9 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 28 4 -1.0</_><_>15 7 14 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 21 6 -1.0</_><_>16 7 7 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 12 1 -1.0</_><_>4 8 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 6 9 -1.0</_><_>14 10 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 12 4 -1.0</_><_>14 8 6 2 2.0</_><_>20 10 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 4 3 -1.0</_><_>9 18 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 9 12 6 -1.0</_><_>24 9 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 10 7 -1.0</_><_>5 1 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 26 8 -1.0</_><_>2 14 26 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 3 7 -1.0</_><_>2 3 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 16 2 -1.0</_><_>17 11 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 5 4 -1.0</_><_>7 1 5 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 10 24 4 -1.0</_><_>7 10 12 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 5 3 -1.0</_><_>5 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 4 6 -1.0</_><_>1 6 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 1 3 -1.0</_><_>9 1 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 22 2 -1.0</_><_>7 1 11 1 2.0</_><_>18 2 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 28 16 -1.0</_><_>5 5 28 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 0 6 6 -1.0</_><_>26 2 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 7 3 5 -1.0</_><_>25 7 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 18 9 -1.0</_><_>10 9 6 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 3 12 -1.0</_><_>22 8 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 6 5 -1.0</_><_>15 12 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 8 5 -1.0</_><_>23 0 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 3 1 -1.0</_><_>21 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 7 8 4 -1.0</_><_>28 8 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 16 1 3 -1.0</_><_>31 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 7 2 1 -1.0</_><_>32 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 8 1 -1.0</_><_>7 7 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 5 8 12 -1.0</_><_>28 9 8 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 1 2 -1.0</_><_>1 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 11 9 -1.0</_><_>4 4 11 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 8 1 -1.0</_><_>5 0 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 2 6 -1.0</_><_>12 11 1 3 2.0</_><_>10 15 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 10 4 10 -1.0</_><_>16 10 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 4 2 3 -1.0</_><_>26 5 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 6 13 -1.0</_><_>20 3 3 13 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>24 8 8 5 -1.0</_><_>26 8 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 10 1 -1.0</_><_>25 6 5 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>28 3 5 12 -1.0</_><_>28 7 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 1 3 -1.0</_><_>23 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 2 3 -1.0</_><_>20 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 3 4 -1.0</_><_>17 9 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 6 2 2 -1.0</_><_>23 6 1 1 2.0</_><_>24 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 2 1 -1.0</_><_>24 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 11 12 1 -1.0</_><_>20 11 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 19 4 1 -1.0</_><_>32 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 12 2 2 -1.0</_><_>31 12 1 1 2.0</_><_>32 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 24 2 -1.0</_><_>4 18 12 1 2.0</_><_>16 19 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 2 2 -1.0</_><_>3 2 1 1 2.0</_><_>4 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 1 4 -1.0</_><_>5 8 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 31 4 -1.0</_><_>2 7 31 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 26 4 -1.0</_><_>22 8 13 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 8 7 -1.0</_><_>20 11 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 9 5 -1.0</_><_>22 1 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 21 8 -1.0</_><_>0 10 21 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 8 3 -1.0</_><_>14 12 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 9 12 3 -1.0</_><_>23 10 4 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 2 3 -1.0</_><_>14 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 6 1 -1.0</_><_>21 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 8 3 -1.0</_><_>9 1 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 15 1 4 -1.0</_><_>35 16 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 13 8 -1.0</_><_>13 14 13 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 14 3 6 -1.0</_><_>28 16 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 1 9 -1.0</_><_>5 11 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 8 13 -1.0</_><_>27 4 4 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 3 4 -1.0</_><_>2 3 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 2 5 9 -1.0</_><_>21 5 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 6 1 -1.0</_><_>15 0 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 8 13 -1.0</_><_>27 4 4 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 17 6 3 -1.0</_><_>22 18 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 4 2 2 -1.0</_><_>23 4 1 1 2.0</_><_>24 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 15 9 -1.0</_><_>18 4 15 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 14 2 2 -1.0</_><_>25 14 1 1 2.0</_><_>26 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 1 3 8 -1.0</_><_>24 1 1 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 2 2 -1.0</_><_>1 17 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 2 1 -1.0</_><_>7 12 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 3 1 -1.0</_><_>21 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 8 8 -1.0</_><_>6 9 4 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 28 13 -1.0</_><_>15 5 14 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 12 2 2 -1.0</_><_>25 12 1 1 2.0</_><_>26 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 9 3 -1.0</_><_>25 7 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 1 4 -1.0</_><_>0 2 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 6 1 -1.0</_><_>19 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 6 14 -1.0</_><_>3 4 3 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 10 8 4 -1.0</_><_>28 12 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 0 4 12 -1.0</_><_>33 0 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 4 1 -1.0</_><_>13 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 2 2 -1.0</_><_>22 7 1 1 2.0</_><_>23 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 12 1 4 -1.0</_><_>20 14 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 8 2 2 -1.0</_><_>23 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 4 2 3 -1.0</_><_>24 5 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 1 6 -1.0</_><_>19 8 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>10 2 2 12 -1.0</_><_>10 6 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 6 2 -1.0</_><_>8 8 2 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 2 4 8 -1.0</_><_>5 2 2 4 2.0</_><_>7 6 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 2 3 -1.0</_><_>8 5 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 0 4 1 -1.0</_><_>30 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 6 3 14 -1.0</_><_>23 6 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 10 4 -1.0</_><_>11 11 5 2 2.0</_><_>16 13 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 4 2 2 -1.0</_><_>23 4 1 1 2.0</_><_>24 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 6 3 4 -1.0</_><_>34 6 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 7 1 3 -1.0</_><_>33 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 6 2 -1.0</_><_>24 5 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 9 2 6 -1.0</_><_>23 9 1 3 2.0</_><_>24 12 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 18 2 -1.0</_><_>18 10 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 8 3 -1.0</_><_>19 11 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 2 2 -1.0</_><_>14 17 1 1 2.0</_><_>15 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 8 3 9 -1.0</_><_>32 8 1 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 7 6 7 -1.0</_><_>30 9 2 7 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 6 6 9 -1.0</_><_>14 9 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 3 3 -1.0</_><_>6 16 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 6 4 -1.0</_><_>9 11 3 2 2.0</_><_>12 13 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 3 4 -1.0</_><_>22 9 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 18 1 2 -1.0</_><_>27 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 2 3 14 -1.0</_><_>26 2 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 14 9 2 -1.0</_><_>29 14 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 14 4 3 -1.0</_><_>27 15 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 9 9 -1.0</_><_>14 3 3 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 1 3 -1.0</_><_>5 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 14 12 -1.0</_><_>21 11 14 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 1 3 3 -1.0</_><_>30 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 17 4 -1.0</_><_>16 9 17 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 6 3 -1.0</_><_>2 4 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 11 2 8 -1.0</_><_>32 11 1 4 2.0</_><_>33 15 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 12 6 -1.0</_><_>17 1 6 3 2.0</_><_>23 4 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 2 16 -1.0</_><_>24 2 1 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 17 4 -1.0</_><_>18 2 17 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 5 6 -1.0</_><_>4 2 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 6 4 -1.0</_><_>22 3 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 6 2 -1.0</_><_>17 0 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 12 1 2 -1.0</_><_>31 13 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 26 6 -1.0</_><_>5 13 13 3 2.0</_><_>18 16 13 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 2 2 -1.0</_><_>15 7 1 1 2.0</_><_>16 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 9 6 -1.0</_><_>21 2 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 9 12 -1.0</_><_>2 4 9 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 9 6 2 -1.0</_><_>27 10 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 8 1 -1.0</_><_>5 6 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 2 4 -1.0</_><_>7 3 1 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>8 13 1 3 -1.0</_><_>8 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 8 3 -1.0</_><_>22 0 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 3 3 -1.0</_><_>9 16 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 3 6 -1.0</_><_>13 11 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 5 6 -1.0</_><_>4 2 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 9 4 6 -1.0</_><_>24 12 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 2 2 -1.0</_><_>3 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 3 9 -1.0</_><_>9 3 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 26 7 -1.0</_><_>17 5 13 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 4 3 4 -1.0</_><_>33 5 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 4 10 -1.0</_><_>7 3 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 4 4 -1.0</_><_>7 10 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 2 2 -1.0</_><_>14 11 1 1 2.0</_><_>14 13 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 5 3 3 -1.0</_><_>13 6 1 3 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 8 4 2 -1.0</_><_>15 9 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 1 3 -1.0</_><_>17 9 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 12 10 -1.0</_><_>19 9 6 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 10 4 -1.0</_><_>8 10 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 2 2 -1.0</_><_>14 11 1 1 2.0</_><_>15 12 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 19 4 1 -1.0</_><_>8 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 6 2 -1.0</_><_>17 0 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 4 2 -1.0</_><_>17 4 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 4 4 13 -1.0</_><_>32 4 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 21 2 -1.0</_><_>20 8 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 3 1 -1.0</_><_>1 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 2 1 3 -1.0</_><_>29 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 4 1 -1.0</_><_>4 10 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 10 3 -1.0</_><_>17 0 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 0 3 15 -1.0</_><_>29 5 1 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 2 2 -1.0</_><_>15 3 1 1 2.0</_><_>16 4 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 19 4 1 -1.0</_><_>24 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 4 4 -1.0</_><_>25 4 2 2 2.0</_><_>25 8 2 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 2 5 6 -1.0</_><_>14 5 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 6 9 -1.0</_><_>17 4 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 6 4 -1.0</_><_>17 4 2 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 9 12 -1.0</_><_>0 9 9 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 9 4 2 -1.0</_><_>27 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 6 16 6 -1.0</_><_>5 6 8 3 2.0</_><_>13 9 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 9 9 10 -1.0</_><_>25 9 3 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 10 1 3 -1.0</_><_>33 11 1 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 11 9 6 -1.0</_><_>7 11 3 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 13 4 2 -1.0</_><_>10 13 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 8 18 -1.0</_><_>16 10 8 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 8 3 -1.0</_><_>3 16 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 1 8 -1.0</_><_>13 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 8 2 2 -1.0</_><_>28 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 28 13 -1.0</_><_>15 5 14 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 6 3 -1.0</_><_>16 1 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 4 11 -1.0</_><_>5 0 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 5 2 6 -1.0</_><_>19 5 1 3 2.0</_><_>20 8 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 16 2 -1.0</_><_>5 3 8 1 2.0</_><_>13 4 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 22 1 -1.0</_><_>13 12 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 4 9 -1.0</_><_>7 5 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 16 16 -1.0</_><_>17 4 16 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 1 -1.0</_><_>1 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 11 6 4 -1.0</_><_>33 11 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 3 2 -1.0</_><_>3 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 26 6 -1.0</_><_>0 14 13 3 2.0</_><_>13 17 13 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 4 6 6 -1.0</_><_>33 4 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 26 10 -1.0</_><_>2 12 26 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 4 17 -1.0</_><_>2 2 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 4 1 -1.0</_><_>34 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 5 4 -1.0</_><_>14 1 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 1 2 -1.0</_><_>0 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 8 7 -1.0</_><_>2 5 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 27 6 -1.0</_><_>1 16 27 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 5 14 4 -1.0</_><_>19 5 7 2 2.0</_><_>26 7 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 10 3 -1.0</_><_>4 5 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 9 3 -1.0</_><_>17 3 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 20 2 -1.0</_><_>11 17 10 1 2.0</_><_>21 18 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 17 2 3 -1.0</_><_>13 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 27 16 -1.0</_><_>6 12 27 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 7 12 10 -1.0</_><_>25 7 4 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 10 8 -1.0</_><_>4 5 10 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 28 11 -1.0</_><_>20 5 14 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 8 2 -1.0</_><_>17 19 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 26 8 -1.0</_><_>3 16 26 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 4 1 -1.0</_><_>3 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 1 -1.0</_><_>1 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 0 2 8 -1.0</_><_>24 2 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 4 6 -1.0</_><_>3 3 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 4 8 -1.0</_><_>33 4 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 3 2 -1.0</_><_>3 12 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 6 6 3 -1.0</_><_>31 6 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 6 2 -1.0</_><_>15 7 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 3 1 -1.0</_><_>15 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 3 8 -1.0</_><_>14 5 3 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>29 14 2 3 -1.0</_><_>29 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 12 3 -1.0</_><_>20 11 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 3 9 -1.0</_><_>7 8 1 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 1 3 -1.0</_><_>6 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 21 2 -1.0</_><_>17 10 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 10 3 -1.0</_><_>4 16 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 14 2 -1.0</_><_>12 18 7 1 2.0</_><_>19 19 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 17 1 3 -1.0</_><_>23 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 29 4 -1.0</_><_>1 5 29 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 8 1 -1.0</_><_>17 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 7 4 -1.0</_><_>21 9 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 7 3 2 -1.0</_><_>33 7 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 10 2 1 -1.0</_><_>35 10 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 8 15 -1.0</_><_>4 3 4 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 2 2 -1.0</_><_>19 6 1 1 2.0</_><_>20 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 12 3 3 -1.0</_><_>34 12 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 2 10 -1.0</_><_>33 9 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 1 2 -1.0</_><_>0 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 3 2 -1.0</_><_>20 6 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 2 4 -1.0</_><_>18 8 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 24 6 -1.0</_><_>14 8 8 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 4 12 -1.0</_><_>5 1 2 6 2.0</_><_>7 7 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 4 1 -1.0</_><_>7 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 2 4 3 -1.0</_><_>29 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 2 -1.0</_><_>11 16 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 10 4 -1.0</_><_>3 14 5 2 2.0</_><_>8 16 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 8 1 2 -1.0</_><_>27 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 18 6 -1.0</_><_>3 2 18 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 18 4 -1.0</_><_>1 2 18 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 15 15 -1.0</_><_>3 7 15 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 13 2 2 -1.0</_><_>31 13 1 1 2.0</_><_>32 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 2 2 -1.0</_><_>14 6 1 1 2.0</_><_>15 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 6 6 -1.0</_><_>13 12 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 4 8 -1.0</_><_>23 1 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 2 1 -1.0</_><_>7 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 9 12 -1.0</_><_>22 11 3 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 16 4 -1.0</_><_>18 12 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 9 12 -1.0</_><_>22 7 3 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 8 4 -1.0</_><_>6 16 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 5 4 -1.0</_><_>4 3 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 2 4 -1.0</_><_>2 3 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 2 2 3 -1.0</_><_>24 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 2 2 -1.0</_><_>2 12 1 1 2.0</_><_>2 14 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>32 13 3 1 -1.0</_><_>33 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 1 6 -1.0</_><_>3 9 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>21 4 10 4 -1.0</_><_>21 4 5 2 2.0</_><_>26 6 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 2 2 -1.0</_><_>20 14 1 1 2.0</_><_>21 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 6 1 -1.0</_><_>18 11 2 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>23 3 9 2 -1.0</_><_>26 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 7 6 4 -1.0</_><_>29 8 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 20 6 -1.0</_><_>17 9 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 8 2 -1.0</_><_>13 17 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 12 1 -1.0</_><_>5 2 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 5 3 -1.0</_><_>7 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 6 6 -1.0</_><_>8 13 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 3 8 8 -1.0</_><_>25 5 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 16 6 -1.0</_><_>9 13 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 6 1 -1.0</_><_>7 14 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 12 2 -1.0</_><_>5 4 6 1 2.0</_><_>10 11 6 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>31 8 4 12 -1.0</_><_>32 8 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 19 12 1 -1.0</_><_>26 19 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 17 3 -1.0</_><_>12 12 17 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 10 7 -1.0</_><_>15 10 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 4 8 -1.0</_><_>14 0 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 12 2 -1.0</_><_>7 16 6 1 2.0</_><_>13 17 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 9 1 -1.0</_><_>21 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 2 8 -1.0</_><_>19 11 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 6 3 1 -1.0</_><_>31 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 32 4 -1.0</_><_>18 10 16 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 8 1 -1.0</_><_>9 12 4 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>27 1 9 8 -1.0</_><_>30 4 3 8 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 11 2 2 -1.0</_><_>16 11 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 8 3 11 -1.0</_><_>25 8 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 15 6 3 -1.0</_><_>24 15 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 8 3 -1.0</_><_>4 9 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 3 1 3 -1.0</_><_>27 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 21 4 -1.0</_><_>7 6 21 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 4 1 3 -1.0</_><_>27 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 3 7 -1.0</_><_>4 2 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 1 3 -1.0</_><_>22 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 26 6 -1.0</_><_>0 17 26 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 3 1 -1.0</_><_>17 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 2 2 -1.0</_><_>4 9 1 1 2.0</_><_>4 11 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 4 9 3 -1.0</_><_>15 7 3 3 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 14 9 3 -1.0</_><_>1 15 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 10 7 9 -1.0</_><_>21 13 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 2 2 -1.0</_><_>15 5 1 1 2.0</_><_>16 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 15 4 -1.0</_><_>1 6 15 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 8 3 -1.0</_><_>9 11 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 12 7 -1.0</_><_>26 7 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 1 3 -1.0</_><_>15 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 1 1 3 -1.0</_><_>27 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 5 3 3 -1.0</_><_>18 5 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 4 8 -1.0</_><_>1 4 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 4 4 -1.0</_><_>14 2 2 2 2.0</_><_>16 4 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 13 2 5 -1.0</_><_>34 14 1 5 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>23 5 3 6 -1.0</_><_>23 7 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 4 3 2 -1.0</_><_>34 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 6 3 -1.0</_><_>8 8 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 17 8 3 -1.0</_><_>27 17 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 3 5 -1.0</_><_>4 0 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 5 6 2 -1.0</_><_>19 5 3 1 2.0</_><_>22 6 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 9 2 4 -1.0</_><_>21 10 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 1 2 -1.0</_><_>11 6 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 7 4 9 -1.0</_><_>15 10 4 3 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>3 14 2 2 -1.0</_><_>3 14 1 1 2.0</_><_>4 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 13 2 2 -1.0</_><_>19 13 1 1 2.0</_><_>20 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 12 2 -1.0</_><_>7 6 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 15 3 1 -1.0</_><_>25 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 13 8 -1.0</_><_>7 11 13 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 12 3 3 -1.0</_><_>28 14 1 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>17 15 5 3 -1.0</_><_>17 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 15 1 3 -1.0</_><_>35 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 4 16 -1.0</_><_>14 2 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 6 5 -1.0</_><_>2 12 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 3 3 1 -1.0</_><_>33 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 24 9 -1.0</_><_>10 7 8 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 19 2 1 -1.0</_><_>18 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 23 4 -1.0</_><_>6 15 23 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 0 1 2 -1.0</_><_>26 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 1 18 2 -1.0</_><_>14 1 9 1 2.0</_><_>23 2 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 11 2 -1.0</_><_>22 5 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 7 12 -1.0</_><_>17 4 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 8 2 8 -1.0</_><_>34 10 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 2 8 -1.0</_><_>19 11 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 18 1 2 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 23 9 -1.0</_><_>3 3 23 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 29 4 -1.0</_><_>5 8 29 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 8 8 -1.0</_><_>14 13 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 1 2 -1.0</_><_>2 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 12 1 -1.0</_><_>26 7 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 13 3 3 -1.0</_><_>34 13 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 0 2 3 -1.0</_><_>27 1 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 6 3 4 -1.0</_><_>30 7 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 3 8 -1.0</_><_>5 16 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 18 8 -1.0</_><_>12 3 9 4 2.0</_><_>21 7 9 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 16 2 -1.0</_><_>19 12 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 24 3 -1.0</_><_>21 10 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 4 3 -1.0</_><_>16 14 2 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 7 2 7 -1.0</_><_>2 7 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 16 18 -1.0</_><_>12 6 16 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 14 2 4 -1.0</_><_>26 16 2 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>27 8 3 12 -1.0</_><_>28 12 1 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 14 6 -1.0</_><_>16 3 14 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 5 2 2 -1.0</_><_>23 5 1 1 2.0</_><_>24 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 1 6 -1.0</_><_>18 4 1 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>21 3 8 2 -1.0</_><_>25 7 4 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 0 8 3 -1.0</_><_>2 1 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 6 4 -1.0</_><_>6 5 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 1 2 -1.0</_><_>25 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 32 4 -1.0</_><_>18 10 16 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 8 -1.0</_><_>12 5 3 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 6 1 -1.0</_><_>14 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 18 12 2 -1.0</_><_>20 18 6 1 2.0</_><_>26 19 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 1 4 -1.0</_><_>17 5 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 1 2 12 -1.0</_><_>30 4 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 4 3 -1.0</_><_>26 10 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 3 2 -1.0</_><_>15 12 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 9 -1.0</_><_>4 0 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 2 1 -1.0</_><_>35 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 6 2 -1.0</_><_>20 2 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 2 2 -1.0</_><_>19 6 1 1 2.0</_><_>20 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 16 2 -1.0</_><_>5 3 8 1 2.0</_><_>13 4 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 14 7 -1.0</_><_>26 12 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 3 3 6 -1.0</_><_>28 6 1 2 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>9 3 10 2 -1.0</_><_>9 3 5 1 2.0</_><_>14 4 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 1 12 -1.0</_><_>24 9 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 19 12 1 -1.0</_><_>26 19 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 4 6 -1.0</_><_>0 0 2 3 2.0</_><_>2 3 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 3 7 -1.0</_><_>19 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 36 13 -1.0</_><_>9 5 18 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 18 4 2 -1.0</_><_>33 18 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 4 16 -1.0</_><_>23 0 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 18 16 -1.0</_><_>3 4 18 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 6 2 2 -1.0</_><_>34 6 1 1 2.0</_><_>34 8 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>21 15 13 3 -1.0</_><_>21 16 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 6 2 2 -1.0</_><_>33 6 1 1 2.0</_><_>33 8 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>22 15 5 3 -1.0</_><_>22 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 2 2 -1.0</_><_>19 6 1 1 2.0</_><_>20 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 8 6 8 -1.0</_><_>26 10 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 0 2 1 -1.0</_><_>29 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 24 3 -1.0</_><_>13 12 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 6 1 -1.0</_><_>9 16 3 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>22 5 2 2 -1.0</_><_>22 5 1 1 2.0</_><_>23 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 2 2 -1.0</_><_>22 5 1 1 2.0</_><_>23 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 11 2 2 -1.0</_><_>30 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 17 2 3 -1.0</_><_>19 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 12 16 -1.0</_><_>4 6 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 9 12 3 -1.0</_><_>26 9 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 6 3 4 -1.0</_><_>30 7 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 14 8 -1.0</_><_>19 8 7 4 2.0</_><_>26 12 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 2 2 -1.0</_><_>12 5 1 1 2.0</_><_>13 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 27 3 -1.0</_><_>13 6 9 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 19 4 1 -1.0</_><_>8 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 7 8 -1.0</_><_>8 11 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 1 10 -1.0</_><_>22 13 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 27 5 -1.0</_><_>12 3 9 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 9 6 9 -1.0</_><_>21 12 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 6 9 -1.0</_><_>15 8 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 1 7 4 -1.0</_><_>21 2 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 1 1 6 -1.0</_><_>24 3 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 3 2 -1.0</_><_>3 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 8 1 -1.0</_><_>6 15 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 6 1 -1.0</_><_>19 7 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 2 2 13 -1.0</_><_>24 2 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 7 12 4 -1.0</_><_>27 7 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 2 1 -1.0</_><_>35 1 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 5 12 13 -1.0</_><_>8 5 4 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 12 3 -1.0</_><_>13 11 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 6 5 -1.0</_><_>13 11 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 4 6 -1.0</_><_>7 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 5 1 8 -1.0</_><_>21 9 1 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>32 0 4 1 -1.0</_><_>34 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 6 6 4 -1.0</_><_>22 6 3 2 2.0</_><_>25 8 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 4 3 2 -1.0</_><_>34 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 21 16 -1.0</_><_>4 7 21 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 4 17 -1.0</_><_>15 0 2 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 12 12 -1.0</_><_>19 0 6 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 7 2 8 -1.0</_><_>26 11 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 2 12 -1.0</_><_>5 7 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 4 3 12 -1.0</_><_>27 8 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 8 3 -1.0</_><_>3 3 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 13 24 3 -1.0</_><_>14 13 12 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 1 4 -1.0</_><_>0 3 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 34 6 -1.0</_><_>1 13 17 3 2.0</_><_>18 16 17 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 5 3 -1.0</_><_>5 4 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 8 3 -1.0</_><_>7 9 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 1 3 -1.0</_><_>7 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 4 8 -1.0</_><_>2 1 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 5 4 9 -1.0</_><_>34 5 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 33 20 -1.0</_><_>2 5 33 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 5 4 9 -1.0</_><_>34 5 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 22 6 -1.0</_><_>2 3 22 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 8 20 -1.0</_><_>17 5 8 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 13 15 1 -1.0</_><_>13 13 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 8 8 -1.0</_><_>17 3 4 4 2.0</_><_>21 7 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 3 -1.0</_><_>6 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 21 8 -1.0</_><_>8 8 21 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 10 3 4 -1.0</_><_>22 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 1 12 16 -1.0</_><_>16 1 6 8 2.0</_><_>22 9 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 7 2 2 -1.0</_><_>23 7 1 1 2.0</_><_>24 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 8 4 -1.0</_><_>1 11 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 3 3 -1.0</_><_>7 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 1 2 -1.0</_><_>0 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 13 3 3 -1.0</_><_>31 14 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 30 8 -1.0</_><_>3 14 30 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 26 2 -1.0</_><_>4 17 13 1 2.0</_><_>17 18 13 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 14 1 3 -1.0</_><_>8 15 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 9 3 -1.0</_><_>1 10 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 6 1 -1.0</_><_>28 7 3 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 9 12 1 -1.0</_><_>6 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 12 18 -1.0</_><_>8 0 4 18 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 28 2 -1.0</_><_>4 1 14 1 2.0</_><_>18 2 14 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 9 2 -1.0</_><_>9 5 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 3 3 -1.0</_><_>6 3 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 2 2 14 -1.0</_><_>34 2 1 7 2.0</_><_>35 9 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 1 2 -1.0</_><_>1 3 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>29 0 2 4 -1.0</_><_>30 0 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 2 6 -1.0</_><_>16 9 1 3 2.0</_><_>14 13 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 13 24 2 -1.0</_><_>6 13 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 11 9 1 -1.0</_><_>18 11 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 1 1 3 -1.0</_><_>26 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 7 3 -1.0</_><_>12 2 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 4 8 2 -1.0</_><_>23 5 8 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>26 7 10 2 -1.0</_><_>31 7 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 15 12 -1.0</_><_>18 11 15 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 16 1 -1.0</_><_>11 14 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 6 12 -1.0</_><_>3 5 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 4 1 -1.0</_><_>20 2 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 16 32 4 -1.0</_><_>0 18 32 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 7 7 2 -1.0</_><_>27 8 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 6 9 -1.0</_><_>13 5 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 1 3 -1.0</_><_>17 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 7 2 2 -1.0</_><_>23 7 1 1 2.0</_><_>24 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 4 3 -1.0</_><_>10 12 2 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>8 12 22 1 -1.0</_><_>19 12 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 6 2 2 -1.0</_><_>29 6 1 1 2.0</_><_>30 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 9 3 6 -1.0</_><_>32 9 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 3 3 3 -1.0</_><_>33 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 16 4 -1.0</_><_>2 14 8 2 2.0</_><_>10 16 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 28 4 -1.0</_><_>0 12 14 2 2.0</_><_>14 14 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 4 2 -1.0</_><_>11 0 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 3 4 -1.0</_><_>10 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 6 9 -1.0</_><_>13 8 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 8 1 9 -1.0</_><_>30 11 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 2 2 -1.0</_><_>17 8 1 1 2.0</_><_>18 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 16 3 1 -1.0</_><_>2 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 16 11 -1.0</_><_>12 4 8 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 5 12 -1.0</_><_>18 10 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 2 2 -1.0</_><_>12 5 1 1 2.0</_><_>13 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 16 4 -1.0</_><_>13 8 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 4 2 -1.0</_><_>19 17 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 4 3 -1.0</_><_>1 14 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 1 4 -1.0</_><_>20 12 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 4 4 -1.0</_><_>9 1 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 12 1 -1.0</_><_>16 12 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 3 12 -1.0</_><_>5 5 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 2 2 -1.0</_><_>16 6 1 1 2.0</_><_>17 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 8 2 -1.0</_><_>14 0 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 17 1 3 -1.0</_><_>29 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 1 3 -1.0</_><_>18 9 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 3 8 -1.0</_><_>2 9 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 3 2 -1.0</_><_>16 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 10 4 -1.0</_><_>11 7 5 2 2.0</_><_>16 9 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 2 7 8 -1.0</_><_>21 6 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 1 2 -1.0</_><_>0 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 3 8 -1.0</_><_>10 5 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 8 3 -1.0</_><_>10 1 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 22 1 -1.0</_><_>22 8 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 5 3 3 -1.0</_><_>33 5 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 1 2 7 -1.0</_><_>35 1 1 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 3 2 -1.0</_><_>18 16 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 15 16 -1.0</_><_>6 6 15 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 3 9 9 -1.0</_><_>29 3 3 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 2 -1.0</_><_>11 9 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 10 2 2 -1.0</_><_>28 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 2 8 -1.0</_><_>10 12 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>23 5 9 8 -1.0</_><_>26 5 3 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 3 7 -1.0</_><_>1 13 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 6 3 -1.0</_><_>8 16 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 3 14 -1.0</_><_>3 6 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 12 3 -1.0</_><_>17 1 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 1 1 12 -1.0</_><_>26 5 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 7 12 4 -1.0</_><_>23 7 6 2 2.0</_><_>29 9 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 3 5 -1.0</_><_>2 11 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 14 3 1 -1.0</_><_>23 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 6 12 13 -1.0</_><_>27 6 4 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 2 8 -1.0</_><_>18 9 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>8 1 9 6 -1.0</_><_>9 6 3 2 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>7 13 8 6 -1.0</_><_>9 13 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 2 2 -1.0</_><_>4 2 1 1 2.0</_><_>5 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 8 3 4 -1.0</_><_>33 10 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 2 9 -1.0</_><_>21 8 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 9 3 4 -1.0</_><_>22 9 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 6 2 -1.0</_><_>15 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 10 2 4 -1.0</_><_>24 11 2 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 14 2 2 -1.0</_><_>14 14 1 1 2.0</_><_>15 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 26 10 -1.0</_><_>7 0 13 5 2.0</_><_>20 5 13 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 9 3 -1.0</_><_>21 4 3 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>6 15 5 3 -1.0</_><_>6 16 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 15 1 3 -1.0</_><_>30 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 0 1 8 -1.0</_><_>33 4 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 11 8 2 -1.0</_><_>32 11 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 13 9 -1.0</_><_>7 11 13 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 14 12 -1.0</_><_>19 11 14 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 13 16 2 -1.0</_><_>21 13 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 4 6 -1.0</_><_>14 10 2 6 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>27 2 4 12 -1.0</_><_>27 6 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 3 2 -1.0</_><_>21 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 1 18 -1.0</_><_>8 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 3 3 -1.0</_><_>3 8 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 4 2 2 -1.0</_><_>28 5 1 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 0 8 1 -1.0</_><_>4 0 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 13 12 -1.0</_><_>12 4 13 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 3 7 -1.0</_><_>2 13 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 16 4 2 -1.0</_><_>31 16 2 1 2.0</_><_>33 17 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 11 6 -1.0</_><_>8 12 11 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 16 2 -1.0</_><_>15 10 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 4 2 -1.0</_><_>8 0 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 12 6 -1.0</_><_>19 10 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 8 2 -1.0</_><_>16 3 4 1 2.0</_><_>20 4 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 5 3 -1.0</_><_>9 9 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 2 2 -1.0</_><_>20 2 1 1 2.0</_><_>21 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 26 2 -1.0</_><_>4 0 13 1 2.0</_><_>17 1 13 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 4 1 -1.0</_><_>13 11 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>24 0 4 6 -1.0</_><_>24 2 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 6 3 -1.0</_><_>6 5 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 18 3 -1.0</_><_>0 1 18 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 4 3 -1.0</_><_>17 4 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 6 2 2 -1.0</_><_>25 7 1 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 7 2 13 -1.0</_><_>16 7 1 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 12 5 -1.0</_><_>15 7 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 3 2 -1.0</_><_>0 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 8 5 -1.0</_><_>4 5 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 3 5 -1.0</_><_>10 3 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 2 2 -1.0</_><_>4 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 2 1 -1.0</_><_>10 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 3 13 -1.0</_><_>14 2 1 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 0 2 18 -1.0</_><_>33 0 1 9 2.0</_><_>34 9 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 20 2 -1.0</_><_>15 2 10 1 2.0</_><_>25 3 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 8 6 6 -1.0</_><_>29 10 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 4 6 15 -1.0</_><_>30 9 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 1 2 -1.0</_><_>25 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 12 2 2 -1.0</_><_>34 12 1 1 2.0</_><_>34 14 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 10 2 1 -1.0</_><_>1 10 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 3 5 -1.0</_><_>2 5 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 3 4 -1.0</_><_>3 1 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 6 6 -1.0</_><_>7 7 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 20 6 -1.0</_><_>21 8 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 2 1 -1.0</_><_>3 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 17 5 3 -1.0</_><_>19 18 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 7 4 6 -1.0</_><_>21 9 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 0 6 9 -1.0</_><_>27 3 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 13 1 4 -1.0</_><_>31 14 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 16 2 -1.0</_><_>8 16 8 1 2.0</_><_>16 17 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 4 2 -1.0</_><_>14 15 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 10 6 2 -1.0</_><_>21 11 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 3 2 -1.0</_><_>2 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 4 6 -1.0</_><_>5 5 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 14 6 -1.0</_><_>6 3 7 3 2.0</_><_>13 6 7 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 6 2 9 -1.0</_><_>23 6 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 4 3 -1.0</_><_>13 15 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 3 3 3 -1.0</_><_>25 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 0 6 4 -1.0</_><_>23 1 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 6 6 -1.0</_><_>13 9 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 2 6 -1.0</_><_>2 4 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 0 4 1 -1.0</_><_>34 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 20 4 -1.0</_><_>12 2 20 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 19 4 1 -1.0</_><_>23 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 24 4 -1.0</_><_>4 1 12 2 2.0</_><_>16 3 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 6 2 -1.0</_><_>14 0 3 1 2.0</_><_>17 1 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 9 12 -1.0</_><_>8 5 3 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 1 4 -1.0</_><_>20 7 1 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 1 2 8 -1.0</_><_>15 1 1 4 2.0</_><_>16 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 12 4 -1.0</_><_>20 4 6 2 2.0</_><_>26 6 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 12 2 -1.0</_><_>6 5 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 10 8 -1.0</_><_>17 9 5 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 7 2 6 -1.0</_><_>32 7 1 3 2.0</_><_>33 10 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 4 4 -1.0</_><_>5 7 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>28 4 2 6 -1.0</_><_>29 4 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 22 2 -1.0</_><_>2 18 11 1 2.0</_><_>13 19 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 12 3 -1.0</_><_>20 3 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 18 8 -1.0</_><_>13 16 18 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 2 2 -1.0</_><_>13 5 1 1 2.0</_><_>14 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 2 4 6 -1.0</_><_>20 2 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 3 6 -1.0</_><_>12 14 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 8 5 -1.0</_><_>19 5 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 14 14 -1.0</_><_>14 0 7 7 2.0</_><_>21 7 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 8 5 -1.0</_><_>13 1 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 3 1 -1.0</_><_>22 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 4 6 -1.0</_><_>18 5 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 15 6 -1.0</_><_>13 15 15 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 4 4 -1.0</_><_>1 11 2 2 2.0</_><_>3 13 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 6 1 -1.0</_><_>16 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 4 10 -1.0</_><_>0 5 2 5 2.0</_><_>2 10 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 3 3 -1.0</_><_>8 14 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 3 3 -1.0</_><_>11 12 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 30 3 -1.0</_><_>14 6 10 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 2 1 -1.0</_><_>3 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 19 2 1 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 8 6 -1.0</_><_>0 13 4 3 2.0</_><_>4 16 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 6 2 6 -1.0</_><_>27 8 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 5 3 6 -1.0</_><_>34 5 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 17 10 3 -1.0</_><_>26 18 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 3 3 3 -1.0</_><_>25 4 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 20 4 -1.0</_><_>10 7 20 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 12 6 -1.0</_><_>1 8 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 6 4 1 -1.0</_><_>23 6 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 8 12 -1.0</_><_>25 6 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 6 5 -1.0</_><_>22 8 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 19 2 1 -1.0</_><_>35 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 31 4 -1.0</_><_>0 18 31 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 0 6 13 -1.0</_><_>32 2 2 13 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>33 1 2 16 -1.0</_><_>34 1 1 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 4 1 -1.0</_><_>13 12 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>26 5 8 15 -1.0</_><_>28 5 4 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 4 2 8 -1.0</_><_>25 6 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>24 10 8 1 -1.0</_><_>26 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 20 14 -1.0</_><_>4 0 10 7 2.0</_><_>14 7 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 0 4 3 -1.0</_><_>28 1 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 2 6 -1.0</_><_>3 9 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 18 3 -1.0</_><_>5 1 18 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 1 3 -1.0</_><_>7 1 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 4 10 -1.0</_><_>13 1 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 4 3 -1.0</_><_>10 9 2 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>8 6 1 9 -1.0</_><_>8 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 22 1 -1.0</_><_>19 12 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 19 4 -1.0</_><_>10 13 19 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 12 4 6 -1.0</_><_>33 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 9 3 -1.0</_><_>28 2 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 14 4 4 -1.0</_><_>32 14 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 16 4 -1.0</_><_>13 11 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 2 2 -1.0</_><_>15 7 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 10 7 -1.0</_><_>24 11 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 3 7 -1.0</_><_>16 10 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 18 7 2 -1.0</_><_>13 19 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 12 9 3 -1.0</_><_>26 13 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 4 9 -1.0</_><_>9 8 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 2 6 -1.0</_><_>9 9 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 21 3 -1.0</_><_>9 11 21 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 8 4 -1.0</_><_>7 12 4 2 2.0</_><_>11 14 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 3 6 -1.0</_><_>18 4 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 1 -1.0</_><_>16 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 7 3 -1.0</_><_>5 14 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 6 11 -1.0</_><_>16 6 3 11 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>6 14 10 3 -1.0</_><_>6 15 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 4 2 -1.0</_><_>10 17 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 24 2 -1.0</_><_>16 7 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 12 2 4 -1.0</_><_>11 12 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 8 2 -1.0</_><_>8 18 4 1 2.0</_><_>12 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 14 3 3 -1.0</_><_>15 16 1 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 4 4 6 -1.0</_><_>2 4 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 4 2 -1.0</_><_>14 15 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 3 15 -1.0</_><_>6 10 1 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 13 3 3 -1.0</_><_>32 13 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 16 6 -1.0</_><_>22 6 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 1 4 -1.0</_><_>10 6 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 8 2 -1.0</_><_>18 16 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 10 6 2 -1.0</_><_>26 10 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 16 13 -1.0</_><_>23 0 8 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 6 11 -1.0</_><_>16 6 3 11 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>7 14 3 3 -1.0</_><_>8 14 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 5 4 1 -1.0</_><_>29 6 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>6 15 3 2 -1.0</_><_>7 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 5 3 -1.0</_><_>7 4 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 18 10 -1.0</_><_>3 2 9 5 2.0</_><_>12 7 9 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 0 1 2 -1.0</_><_>35 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 1 2 -1.0</_><_>5 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 4 3 -1.0</_><_>5 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 5 9 -1.0</_><_>4 5 5 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 28 2 -1.0</_><_>12 10 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 5 4 -1.0</_><_>5 3 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 2 3 -1.0</_><_>17 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 7 3 7 -1.0</_><_>33 7 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 3 3 -1.0</_><_>7 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 12 15 -1.0</_><_>0 8 12 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 14 2 2 -1.0</_><_>31 14 1 1 2.0</_><_>32 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 2 1 -1.0</_><_>18 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 21 15 -1.0</_><_>14 10 7 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 14 8 -1.0</_><_>3 12 14 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 6 3 -1.0</_><_>6 10 2 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 8 1 -1.0</_><_>24 8 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 0 3 6 -1.0</_><_>29 2 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 5 4 -1.0</_><_>4 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 18 3 -1.0</_><_>6 14 18 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 14 2 2 -1.0</_><_>31 14 1 1 2.0</_><_>32 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 19 2 1 -1.0</_><_>25 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 1 20 -1.0</_><_>12 5 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 31 4 -1.0</_><_>3 5 31 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 17 6 -1.0</_><_>9 6 17 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 13 -1.0</_><_>2 0 2 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 17 1 3 -1.0</_><_>35 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 20 2 -1.0</_><_>3 16 10 1 2.0</_><_>13 17 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 19 15 -1.0</_><_>2 10 19 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 9 3 -1.0</_><_>13 2 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 10 3 -1.0</_><_>14 14 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 1 9 3 -1.0</_><_>24 2 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 9 3 -1.0</_><_>5 1 9 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 8 26 1 -1.0</_><_>13 8 13 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 3 6 -1.0</_><_>22 6 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 2 6 -1.0</_><_>2 6 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 0 1 2 -1.0</_><_>35 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 7 -1.0</_><_>2 3 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 1 3 -1.0</_><_>25 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 2 1 -1.0</_><_>1 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 20 6 -1.0</_><_>12 5 20 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 2 10 -1.0</_><_>2 3 1 5 2.0</_><_>3 8 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 9 1 -1.0</_><_>7 11 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 3 1 -1.0</_><_>2 10 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 19 2 1 -1.0</_><_>15 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 6 2 -1.0</_><_>15 12 2 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>29 17 3 3 -1.0</_><_>30 18 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 4 8 -1.0</_><_>13 2 2 8 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 4 3 14 -1.0</_><_>15 4 1 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 16 4 3 -1.0</_><_>22 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 2 2 -1.0</_><_>18 6 1 1 2.0</_><_>19 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 12 1 -1.0</_><_>11 10 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 5 4 -1.0</_><_>3 7 5 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>3 15 2 2 -1.0</_><_>3 15 1 1 2.0</_><_>4 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 28 4 -1.0</_><_>8 15 14 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 1 4 -1.0</_><_>4 8 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 3 3 -1.0</_><_>7 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 10 8 -1.0</_><_>3 4 10 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 8 3 -1.0</_><_>3 1 8 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>16 3 9 2 -1.0</_><_>15 4 9 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>31 8 1 6 -1.0</_><_>28 11 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>20 2 4 12 -1.0</_><_>20 6 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 32 2 -1.0</_><_>0 17 16 1 2.0</_><_>16 18 16 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 16 3 -1.0</_><_>20 11 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 11 8 8 -1.0</_><_>21 13 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 15 3 2 -1.0</_><_>14 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 18 1 2 -1.0</_><_>19 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 3 6 -1.0</_><_>8 11 1 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 2 2 -1.0</_><_>3 10 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 6 8 -1.0</_><_>1 13 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 2 4 -1.0</_><_>15 10 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 17 1 2 -1.0</_><_>35 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 9 12 -1.0</_><_>5 4 3 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 16 3 3 -1.0</_><_>24 17 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 2 1 -1.0</_><_>16 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 22 10 -1.0</_><_>9 3 11 5 2.0</_><_>20 8 11 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 8 11 -1.0</_><_>13 5 4 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 12 12 -1.0</_><_>8 3 4 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 10 4 10 -1.0</_><_>27 15 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 2 6 -1.0</_><_>5 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 6 6 -1.0</_><_>12 11 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 27 4 -1.0</_><_>12 10 9 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 6 3 -1.0</_><_>8 10 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 2 2 -1.0</_><_>4 13 1 1 2.0</_><_>5 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 9 2 -1.0</_><_>4 3 9 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 0 3 4 -1.0</_><_>16 0 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 13 2 4 -1.0</_><_>30 13 1 2 2.0</_><_>31 15 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 3 3 -1.0</_><_>3 13 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 8 9 -1.0</_><_>27 4 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 2 9 -1.0</_><_>9 11 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 10 8 9 -1.0</_><_>24 10 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 7 8 -1.0</_><_>21 10 7 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 8 3 -1.0</_><_>3 1 8 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 14 3 1 -1.0</_><_>2 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 6 6 -1.0</_><_>9 7 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 22 8 -1.0</_><_>3 4 11 4 2.0</_><_>14 8 11 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 3 4 -1.0</_><_>8 4 1 4 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 1 2 1 -1.0</_><_>1 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 3 4 -1.0</_><_>16 7 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 16 2 -1.0</_><_>17 3 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 14 12 -1.0</_><_>14 6 7 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 6 2 -1.0</_><_>6 10 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 23 6 -1.0</_><_>2 11 23 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 8 12 6 -1.0</_><_>27 8 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 4 3 7 -1.0</_><_>24 4 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 13 2 4 -1.0</_><_>30 13 1 2 2.0</_><_>31 15 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 21 1 -1.0</_><_>11 11 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 16 7 -1.0</_><_>18 8 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 18 7 -1.0</_><_>21 8 6 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 18 6 -1.0</_><_>12 13 6 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 2 6 -1.0</_><_>25 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 6 2 -1.0</_><_>25 1 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 9 6 -1.0</_><_>6 16 9 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 1 3 -1.0</_><_>25 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 16 2 -1.0</_><_>13 4 8 1 2.0</_><_>21 5 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 6 2 -1.0</_><_>20 7 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 15 6 -1.0</_><_>23 14 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 13 3 -1.0</_><_>2 4 13 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 8 5 -1.0</_><_>19 9 4 5 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 6 2 2 -1.0</_><_>1 6 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 1 -1.0</_><_>1 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 10 9 -1.0</_><_>20 3 10 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 18 6 -1.0</_><_>26 8 9 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 3 1 -1.0</_><_>2 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 7 2 5 -1.0</_><_>29 7 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 16 6 -1.0</_><_>24 7 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 0 6 2 -1.0</_><_>25 1 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 16 8 -1.0</_><_>12 11 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 1 3 -1.0</_><_>15 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 2 10 8 -1.0</_><_>21 2 5 4 2.0</_><_>26 6 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 20 15 -1.0</_><_>7 4 10 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 1 3 3 -1.0</_><_>34 1 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 2 2 -1.0</_><_>6 13 1 1 2.0</_><_>7 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 4 12 -1.0</_><_>2 11 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 1 12 -1.0</_><_>7 8 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 7 3 9 -1.0</_><_>29 10 1 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 9 12 -1.0</_><_>6 10 9 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 8 3 -1.0</_><_>22 15 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 9 5 -1.0</_><_>11 10 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 6 5 -1.0</_><_>25 1 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 16 1 3 -1.0</_><_>30 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 6 3 -1.0</_><_>19 7 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 10 1 8 -1.0</_><_>32 12 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 30 3 -1.0</_><_>13 14 10 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 6 7 -1.0</_><_>19 6 2 7 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>17 12 4 2 -1.0</_><_>18 12 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 0 1 2 -1.0</_><_>35 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 20 2 -1.0</_><_>15 10 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 19 2 1 -1.0</_><_>20 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 18 12 2 -1.0</_><_>25 18 4 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 24 18 -1.0</_><_>3 7 24 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 3 4 -1.0</_><_>3 2 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 4 8 6 -1.0</_><_>8 4 4 3 2.0</_><_>9 11 4 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 0 2 1 -1.0</_><_>1 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 3 3 -1.0</_><_>14 13 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 28 2 -1.0</_><_>9 14 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 6 4 11 -1.0</_><_>25 6 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 9 -1.0</_><_>16 8 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 0 2 2 -1.0</_><_>31 0 1 1 2.0</_><_>32 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 6 2 2 -1.0</_><_>23 7 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 8 4 11 -1.0</_><_>2 8 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 1 6 -1.0</_><_>7 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 2 4 -1.0</_><_>15 5 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 8 9 -1.0</_><_>9 10 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 15 2 3 -1.0</_><_>20 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 12 9 -1.0</_><_>21 5 4 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 5 4 -1.0</_><_>19 16 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 15 6 -1.0</_><_>7 17 15 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 3 6 -1.0</_><_>14 12 1 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 3 6 -1.0</_><_>17 3 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 22 2 -1.0</_><_>9 18 11 1 2.0</_><_>20 19 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 27 1 -1.0</_><_>14 15 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 2 2 -1.0</_><_>17 7 1 1 2.0</_><_>18 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 13 2 2 -1.0</_><_>23 13 1 1 2.0</_><_>24 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 7 14 -1.0</_><_>21 13 7 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 6 3 -1.0</_><_>8 6 2 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 6 7 -1.0</_><_>20 6 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 9 6 -1.0</_><_>15 6 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 14 8 -1.0</_><_>17 8 14 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 2 8 -1.0</_><_>6 11 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 2 2 -1.0</_><_>6 13 1 1 2.0</_><_>7 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 1 1 8 -1.0</_><_>30 5 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 2 4 -1.0</_><_>6 10 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 3 1 -1.0</_><_>2 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 20 2 -1.0</_><_>15 10 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 2 2 -1.0</_><_>5 13 1 1 2.0</_><_>6 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 2 2 -1.0</_><_>24 3 1 1 2.0</_><_>24 5 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 4 5 3 -1.0</_><_>15 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 10 20 -1.0</_><_>11 5 10 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 23 12 -1.0</_><_>13 11 23 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 12 2 -1.0</_><_>13 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 2 6 -1.0</_><_>20 10 1 3 2.0</_><_>18 14 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>21 0 6 8 -1.0</_><_>21 2 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 3 2 8 -1.0</_><_>28 5 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>6 11 2 4 -1.0</_><_>7 11 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 3 3 3 -1.0</_><_>29 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 2 1 -1.0</_><_>1 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 9 2 -1.0</_><_>27 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 6 3 1 -1.0</_><_>20 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 12 2 -1.0</_><_>20 5 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 11 6 6 -1.0</_><_>24 11 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 16 5 -1.0</_><_>10 6 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 8 1 -1.0</_><_>11 7 4 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>13 1 7 3 -1.0</_><_>13 2 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 0 2 7 -1.0</_><_>28 1 1 7 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>13 2 3 3 -1.0</_><_>13 3 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 12 4 6 -1.0</_><_>22 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 2 4 -1.0</_><_>15 10 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 8 7 -1.0</_><_>16 8 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 2 4 -1.0</_><_>19 12 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 1 3 3 -1.0</_><_>34 2 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 16 10 -1.0</_><_>20 10 8 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 15 2 2 -1.0</_><_>7 15 1 1 2.0</_><_>8 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 22 10 -1.0</_><_>9 3 11 5 2.0</_><_>20 8 11 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 2 2 -1.0</_><_>16 5 1 1 2.0</_><_>17 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 1 4 -1.0</_><_>0 18 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 10 6 3 -1.0</_><_>33 10 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 1 4 -1.0</_><_>0 18 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 16 2 -1.0</_><_>0 17 8 1 2.0</_><_>8 18 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 6 3 -1.0</_><_>8 10 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 12 4 2 -1.0</_><_>29 13 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 8 2 -1.0</_><_>5 19 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 9 4 -1.0</_><_>6 18 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 15 -1.0</_><_>16 10 2 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 3 3 -1.0</_><_>6 11 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 4 4 -1.0</_><_>12 10 4 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>6 12 8 7 -1.0</_><_>8 12 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 6 3 -1.0</_><_>20 6 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 4 2 -1.0</_><_>26 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 20 1 -1.0</_><_>13 14 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 20 3 -1.0</_><_>13 12 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 5 3 -1.0</_><_>11 10 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 12 3 1 -1.0</_><_>34 12 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 2 6 -1.0</_><_>16 5 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 3 1 -1.0</_><_>19 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 1 15 -1.0</_><_>32 9 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 5 1 3 -1.0</_><_>24 6 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 10 2 -1.0</_><_>16 18 5 1 2.0</_><_>21 19 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 18 6 1 -1.0</_><_>16 18 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 1 8 5 -1.0</_><_>25 1 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 8 6 5 -1.0</_><_>25 8 2 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 9 6 -1.0</_><_>20 5 3 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 13 2 6 -1.0</_><_>33 13 1 3 2.0</_><_>34 16 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 2 1 4 -1.0</_><_>35 3 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 9 12 10 -1.0</_><_>28 9 4 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 18 3 2 -1.0</_><_>28 19 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 28 8 -1.0</_><_>8 2 28 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 0 8 2 -1.0</_><_>26 0 4 1 2.0</_><_>30 1 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 24 8 -1.0</_><_>17 8 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 34 12 -1.0</_><_>1 0 17 6 2.0</_><_>18 6 17 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 4 6 -1.0</_><_>15 6 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 4 4 -1.0</_><_>4 2 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 3 4 -1.0</_><_>3 11 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 16 4 3 -1.0</_><_>22 17 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 17 2 2 -1.0</_><_>35 17 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 4 13 -1.0</_><_>2 6 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 20 7 -1.0</_><_>14 2 10 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 2 2 -1.0</_><_>2 17 1 1 2.0</_><_>3 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 2 3 -1.0</_><_>10 4 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 9 2 3 -1.0</_><_>21 10 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 3 2 1 -1.0</_><_>35 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 8 2 2 -1.0</_><_>0 8 1 1 2.0</_><_>1 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 3 3 -1.0</_><_>15 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 3 3 -1.0</_><_>14 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 10 8 9 -1.0</_><_>9 10 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 21 10 -1.0</_><_>15 7 21 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 14 2 -1.0</_><_>5 1 7 1 2.0</_><_>12 2 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 14 2 2 -1.0</_><_>31 14 1 1 2.0</_><_>32 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 12 6 -1.0</_><_>5 0 6 3 2.0</_><_>11 3 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 4 1 12 -1.0</_><_>35 10 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 5 12 -1.0</_><_>7 11 5 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 4 6 -1.0</_><_>2 3 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 21 15 -1.0</_><_>11 6 7 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 2 4 3 -1.0</_><_>28 3 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 8 2 -1.0</_><_>9 4 4 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>24 3 9 2 -1.0</_><_>27 3 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 12 2 -1.0</_><_>1 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 11 4 -1.0</_><_>17 6 11 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>16 2 6 18 -1.0</_><_>16 11 6 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 5 4 -1.0</_><_>20 16 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 6 17 -1.0</_><_>18 2 2 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 9 2 -1.0</_><_>14 9 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 18 3 -1.0</_><_>5 12 18 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 12 13 -1.0</_><_>24 0 4 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 4 1 -1.0</_><_>10 14 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 2 5 -1.0</_><_>6 3 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 2 9 -1.0</_><_>27 9 1 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 24 2 -1.0</_><_>1 2 12 1 2.0</_><_>13 3 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 2 2 -1.0</_><_>17 7 1 1 2.0</_><_>18 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 12 2 -1.0</_><_>7 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 4 3 -1.0</_><_>15 4 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 36 3 -1.0</_><_>0 12 36 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 0 2 2 -1.0</_><_>29 0 1 1 2.0</_><_>29 2 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>21 19 2 1 -1.0</_><_>22 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 16 6 -1.0</_><_>24 1 8 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 24 15 -1.0</_><_>13 4 12 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 12 13 -1.0</_><_>24 0 4 13 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 7 9 -1.0</_><_>22 11 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 1 8 9 -1.0</_><_>26 1 4 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 6 4 -1.0</_><_>22 8 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 6 12 -1.0</_><_>15 9 2 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 7 2 2 -1.0</_><_>24 8 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>23 3 4 1 -1.0</_><_>24 4 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>24 6 12 2 -1.0</_><_>28 10 4 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 4 6 8 -1.0</_><_>18 4 3 4 2.0</_><_>21 8 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 7 2 8 -1.0</_><_>23 9 2 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>30 4 3 7 -1.0</_><_>31 4 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 4 1 -1.0</_><_>7 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 10 2 2 -1.0</_><_>22 11 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 3 3 -1.0</_><_>14 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 8 2 -1.0</_><_>9 2 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 5 6 15 -1.0</_><_>25 5 2 15 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 15 16 -1.0</_><_>1 6 15 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 8 5 -1.0</_><_>12 8 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 3 12 -1.0</_><_>7 7 1 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 10 3 -1.0</_><_>21 12 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 8 3 -1.0</_><_>5 8 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 12 2 8 -1.0</_><_>17 16 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 4 12 15 -1.0</_><_>27 4 6 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 6 3 -1.0</_><_>3 10 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 3 1 -1.0</_><_>1 11 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 23 12 -1.0</_><_>9 6 23 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 2 1 -1.0</_><_>4 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 5 3 2 -1.0</_><_>32 5 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 20 2 -1.0</_><_>13 11 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 8 3 -1.0</_><_>5 3 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 4 4 -1.0</_><_>5 2 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 10 4 -1.0</_><_>3 3 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 9 -1.0</_><_>11 4 2 9 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>29 3 2 2 -1.0</_><_>29 3 1 1 2.0</_><_>30 4 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 3 2 2 -1.0</_><_>29 3 1 1 2.0</_><_>30 4 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 9 4 -1.0</_><_>18 5 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 16 24 4 -1.0</_><_>11 18 24 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 3 12 -1.0</_><_>15 3 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 5 12 11 -1.0</_><_>30 5 6 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 24 4 -1.0</_><_>19 7 12 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 16 16 -1.0</_><_>5 0 8 8 2.0</_><_>13 8 8 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 6 8 5 -1.0</_><_>24 6 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 8 4 -1.0</_><_>6 3 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 12 5 -1.0</_><_>16 7 6 5 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 0 6 10 -1.0</_><_>2 0 2 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 3 12 -1.0</_><_>2 7 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 4 4 8 -1.0</_><_>15 6 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 11 4 2 -1.0</_><_>28 12 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 3 4 -1.0</_><_>3 5 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 2 2 15 -1.0</_><_>30 2 1 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 3 3 -1.0</_><_>2 5 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 2 2 -1.0</_><_>9 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 6 9 -1.0</_><_>21 4 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>7 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 19 4 1 -1.0</_><_>20 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 24 1 -1.0</_><_>17 9 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 1 8 2 -1.0</_><_>22 2 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 11 3 6 -1.0</_><_>33 11 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 18 6 -1.0</_><_>13 8 6 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 7 8 1 -1.0</_><_>29 9 4 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 0 2 1 -1.0</_><_>1 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 17 1 3 -1.0</_><_>23 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 6 4 4 -1.0</_><_>34 6 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 15 8 3 -1.0</_><_>24 16 8 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 13 33 4 -1.0</_><_>1 15 33 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 2 3 -1.0</_><_>6 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 12 4 -1.0</_><_>19 9 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 12 2 -1.0</_><_>26 7 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 6 3 -1.0</_><_>16 12 2 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>6 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>7 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 24 2 -1.0</_><_>8 18 12 1 2.0</_><_>20 19 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 8 4 -1.0</_><_>25 3 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 1 8 -1.0</_><_>8 9 1 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 4 7 6 -1.0</_><_>18 6 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 4 7 -1.0</_><_>20 0 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 24 2 -1.0</_><_>7 2 12 1 2.0</_><_>19 3 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 24 1 -1.0</_><_>16 1 12 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 10 3 -1.0</_><_>21 12 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 2 4 -1.0</_><_>22 8 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 1 8 -1.0</_><_>19 6 1 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 15 10 2 -1.0</_><_>5 15 5 1 2.0</_><_>10 16 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 2 2 -1.0</_><_>20 6 1 1 2.0</_><_>21 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 1 8 -1.0</_><_>20 9 1 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 12 15 2 -1.0</_><_>16 12 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 10 4 -1.0</_><_>16 3 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 0 4 13 -1.0</_><_>25 0 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 15 12 -1.0</_><_>14 10 5 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 1 -1.0</_><_>1 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 2 -1.0</_><_>18 1 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 5 12 -1.0</_><_>4 11 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 8 1 -1.0</_><_>9 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 9 9 1 -1.0</_><_>21 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 4 11 -1.0</_><_>23 6 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 2 8 -1.0</_><_>1 11 1 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 36 1 -1.0</_><_>9 10 18 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 9 7 -1.0</_><_>3 3 3 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 20 2 -1.0</_><_>15 1 10 1 2.0</_><_>25 2 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 1 1 3 -1.0</_><_>24 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 6 2 -1.0</_><_>22 0 3 1 2.0</_><_>24 4 3 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>27 5 8 2 -1.0</_><_>29 5 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 16 1 -1.0</_><_>22 12 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 4 1 -1.0</_><_>12 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 2 2 -1.0</_><_>20 6 1 1 2.0</_><_>21 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 8 3 6 -1.0</_><_>26 10 3 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 9 2 11 -1.0</_><_>13 9 1 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 3 6 -1.0</_><_>20 2 1 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 12 3 3 -1.0</_><_>32 13 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 3 4 -1.0</_><_>0 4 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 12 11 8 -1.0</_><_>20 16 11 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 16 1 3 -1.0</_><_>24 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 11 12 -1.0</_><_>5 4 11 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 2 8 -1.0</_><_>21 5 1 4 2.0</_><_>22 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 4 5 -1.0</_><_>12 2 2 5 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>21 0 4 8 -1.0</_><_>23 0 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 20 2 -1.0</_><_>8 1 10 1 2.0</_><_>18 2 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 12 18 2 -1.0</_><_>25 12 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 2 2 -1.0</_><_>20 3 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 3 -1.0</_><_>21 4 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 2 3 -1.0</_><_>19 5 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 2 2 -1.0</_><_>20 3 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 9 6 -1.0</_><_>10 13 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 3 9 8 -1.0</_><_>20 5 9 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 6 6 9 -1.0</_><_>11 9 6 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 2 2 -1.0</_><_>14 4 1 1 2.0</_><_>15 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 4 12 -1.0</_><_>22 11 4 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 3 2 -1.0</_><_>17 5 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 2 9 -1.0</_><_>2 8 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 9 4 1 -1.0</_><_>30 9 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 1 3 5 -1.0</_><_>33 1 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 11 3 6 -1.0</_><_>33 11 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 13 6 1 -1.0</_><_>26 13 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 3 2 4 -1.0</_><_>31 3 1 2 2.0</_><_>32 5 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 8 10 -1.0</_><_>2 1 4 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 2 2 -1.0</_><_>9 19 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 24 9 -1.0</_><_>6 2 12 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 20 13 -1.0</_><_>14 4 10 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 3 3 -1.0</_><_>12 12 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 36 1 -1.0</_><_>9 15 18 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 6 6 -1.0</_><_>16 11 6 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 12 7 -1.0</_><_>23 10 4 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 12 3 -1.0</_><_>14 13 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 3 3 -1.0</_><_>5 3 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 1 6 -1.0</_><_>19 10 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 28 11 -1.0</_><_>18 3 14 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 28 2 -1.0</_><_>16 8 14 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 1 2 -1.0</_><_>7 10 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 2 2 -1.0</_><_>14 6 1 1 2.0</_><_>15 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 1 2 -1.0</_><_>34 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 1 6 6 -1.0</_><_>26 1 3 3 2.0</_><_>29 4 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 6 12 -1.0</_><_>19 3 6 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 2 2 -1.0</_><_>5 17 1 1 2.0</_><_>6 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>7 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 4 10 -1.0</_><_>10 7 2 5 2.0</_><_>12 12 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 2 2 -1.0</_><_>13 6 1 1 2.0</_><_>14 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 7 8 -1.0</_><_>14 6 7 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 3 9 3 -1.0</_><_>21 3 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 10 2 -1.0</_><_>2 10 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 12 1 -1.0</_><_>25 12 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 4 5 -1.0</_><_>15 8 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 4 2 12 -1.0</_><_>1 4 1 6 2.0</_><_>2 10 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 12 8 -1.0</_><_>4 3 6 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 9 3 -1.0</_><_>6 13 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 10 6 8 -1.0</_><_>32 10 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 12 7 -1.0</_><_>20 4 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 9 3 -1.0</_><_>8 12 3 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 16 6 2 -1.0</_><_>17 16 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 1 4 15 -1.0</_><_>27 1 2 15 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 2 2 -1.0</_><_>16 7 1 1 2.0</_><_>17 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 3 3 -1.0</_><_>17 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 2 1 -1.0</_><_>1 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 8 2 -1.0</_><_>8 17 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 8 2 -1.0</_><_>5 14 4 1 2.0</_><_>9 15 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 18 2 -1.0</_><_>7 16 9 1 2.0</_><_>16 17 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 16 15 3 -1.0</_><_>1 17 15 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 10 2 5 -1.0</_><_>16 10 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 5 2 12 -1.0</_><_>34 5 1 6 2.0</_><_>35 11 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 10 1 3 -1.0</_><_>18 11 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 3 3 -1.0</_><_>4 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 3 8 -1.0</_><_>14 2 1 8 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>16 11 7 2 -1.0</_><_>16 12 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 2 2 -1.0</_><_>2 5 1 1 2.0</_><_>2 7 1 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 0 3 15 -1.0</_><_>2 5 1 5 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 4 5 -1.0</_><_>5 14 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 10 7 4 -1.0</_><_>16 11 7 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 16 4 -1.0</_><_>5 2 16 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 24 8 -1.0</_><_>19 5 12 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 3 4 2 -1.0</_><_>32 5 2 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>21 18 6 2 -1.0</_><_>23 18 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 8 17 -1.0</_><_>20 3 4 17 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 11 6 4 -1.0</_><_>21 12 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 19 8 1 -1.0</_><_>30 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 3 6 7 -1.0</_><_>27 3 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 28 4 -1.0</_><_>7 7 28 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 6 18 -1.0</_><_>6 1 3 9 2.0</_><_>9 10 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 14 11 3 -1.0</_><_>23 15 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 24 3 -1.0</_><_>3 13 24 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 28 6 -1.0</_><_>0 14 28 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 8 6 -1.0</_><_>19 8 4 3 2.0</_><_>23 11 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 1 3 18 -1.0</_><_>22 7 1 6 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 10 2 -1.0</_><_>31 9 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 3 8 10 -1.0</_><_>29 3 4 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 32 12 -1.0</_><_>4 9 32 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 8 1 2 -1.0</_><_>28 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 3 9 8 -1.0</_><_>20 5 9 4 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 16 3 1 -1.0</_><_>3 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 4 6 -1.0</_><_>7 12 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 3 4 -1.0</_><_>3 5 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 18 2 -1.0</_><_>11 3 9 1 2.0</_><_>20 4 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 15 3 -1.0</_><_>12 2 5 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 12 6 -1.0</_><_>4 4 12 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 3 10 -1.0</_><_>12 11 3 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 16 4 -1.0</_><_>16 9 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 5 22 12 -1.0</_><_>4 8 22 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 6 7 -1.0</_><_>6 12 2 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 6 2 4 -1.0</_><_>23 6 1 2 2.0</_><_>24 8 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 3 3 -1.0</_><_>11 18 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 15 3 3 -1.0</_><_>26 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 21 1 -1.0</_><_>12 11 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 0 3 3 -1.0</_><_>26 1 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 2 -1.0</_><_>21 3 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 3 4 -1.0</_><_>21 11 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 3 3 -1.0</_><_>12 5 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 12 2 6 -1.0</_><_>32 12 1 3 2.0</_><_>33 15 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 11 1 6 -1.0</_><_>18 13 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 19 12 1 -1.0</_><_>26 19 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 2 10 -1.0</_><_>2 4 1 5 2.0</_><_>3 9 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 4 3 -1.0</_><_>2 9 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 1 2 -1.0</_><_>34 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 23 12 -1.0</_><_>9 6 23 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 1 10 -1.0</_><_>10 13 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 8 7 -1.0</_><_>8 10 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 16 3 3 -1.0</_><_>29 17 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 6 3 -1.0</_><_>14 11 2 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>20 5 1 4 -1.0</_><_>20 7 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 18 9 -1.0</_><_>11 9 6 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 2 1 -1.0</_><_>21 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 4 2 -1.0</_><_>5 2 2 1 2.0</_><_>7 3 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 4 11 -1.0</_><_>18 2 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 3 6 -1.0</_><_>21 11 1 2 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 8 30 4 -1.0</_><_>4 9 30 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 9 3 -1.0</_><_>8 16 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 16 3 -1.0</_><_>18 7 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 33 5 -1.0</_><_>14 15 11 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 1 2 -1.0</_><_>5 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 14 3 6 -1.0</_><_>0 16 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 28 6 -1.0</_><_>6 5 28 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 6 2 5 -1.0</_><_>35 6 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 9 6 -1.0</_><_>10 17 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 4 2 -1.0</_><_>22 1 2 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>30 5 1 12 -1.0</_><_>30 8 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 9 3 -1.0</_><_>21 9 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 12 2 -1.0</_><_>20 3 6 1 2.0</_><_>26 4 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 2 2 -1.0</_><_>14 6 1 1 2.0</_><_>15 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 24 3 -1.0</_><_>11 9 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 10 7 -1.0</_><_>11 7 5 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 8 1 2 -1.0</_><_>25 9 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 27 1 -1.0</_><_>16 5 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 4 5 -1.0</_><_>13 6 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 4 2 -1.0</_><_>5 1 2 1 2.0</_><_>7 2 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 2 6 3 -1.0</_><_>29 2 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 2 2 -1.0</_><_>9 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 4 2 -1.0</_><_>8 6 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 10 1 -1.0</_><_>23 15 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 9 3 -1.0</_><_>6 8 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 7 3 7 -1.0</_><_>23 7 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 11 3 3 -1.0</_><_>25 13 1 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>28 6 2 4 -1.0</_><_>27 7 2 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>11 14 6 6 -1.0</_><_>13 16 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 5 2 12 -1.0</_><_>31 8 2 6 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 4 12 2 -1.0</_><_>11 5 12 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>3 0 13 3 -1.0</_><_>2 1 13 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>31 10 3 3 -1.0</_><_>31 11 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 10 6 -1.0</_><_>15 7 5 3 2.0</_><_>20 10 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 20 3 -1.0</_><_>7 3 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 24 9 -1.0</_><_>18 10 8 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 9 3 -1.0</_><_>2 18 9 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 4 8 -1.0</_><_>16 8 2 4 2.0</_><_>18 12 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 4 4 -1.0</_><_>16 9 4 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 3 2 -1.0</_><_>18 9 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 15 2 2 -1.0</_><_>30 15 1 1 2.0</_><_>31 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 5 6 3 -1.0</_><_>29 5 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 20 6 -1.0</_><_>19 3 10 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 16 3 -1.0</_><_>18 4 8 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 3 4 -1.0</_><_>5 1 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 15 6 2 -1.0</_><_>22 15 3 1 2.0</_><_>25 16 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 0 6 1 -1.0</_><_>30 0 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 3 11 -1.0</_><_>1 0 1 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 15 2 -1.0</_><_>19 5 5 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 6 6 -1.0</_><_>18 8 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 4 2 -1.0</_><_>6 9 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 1 6 -1.0</_><_>0 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 2 3 -1.0</_><_>23 4 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 21 3 -1.0</_><_>18 4 7 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 13 10 4 -1.0</_><_>19 13 5 2 2.0</_><_>24 15 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 2 4 -1.0</_><_>5 3 1 2 2.0</_><_>6 5 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 3 6 -1.0</_><_>23 7 1 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 2 1 -1.0</_><_>5 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 6 -1.0</_><_>10 3 1 2 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>17 1 2 3 -1.0</_><_>17 2 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 2 10 2 -1.0</_><_>19 7 5 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 5 3 3 -1.0</_><_>5 6 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 1 -1.0</_><_>22 0 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 6 2 -1.0</_><_>9 14 3 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>28 19 8 1 -1.0</_><_>30 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 5 8 -1.0</_><_>8 9 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 9 20 -1.0</_><_>17 10 9 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 6 1 3 -1.0</_><_>14 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 3 3 -1.0</_><_>3 15 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 14 3 -1.0</_><_>1 7 14 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 12 5 -1.0</_><_>6 9 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 6 1 6 -1.0</_><_>31 8 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 3 18 -1.0</_><_>6 7 1 6 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 6 6 -1.0</_><_>17 9 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 6 3 -1.0</_><_>24 6 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 4 9 -1.0</_><_>21 7 4 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 2 2 -1.0</_><_>18 14 1 1 2.0</_><_>19 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 1 18 -1.0</_><_>13 8 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 9 9 -1.0</_><_>12 10 9 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 8 2 -1.0</_><_>21 2 4 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>16 10 8 1 -1.0</_><_>20 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 3 6 -1.0</_><_>10 14 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 12 3 5 -1.0</_><_>31 12 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 2 2 -1.0</_><_>13 13 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 0 3 7 -1.0</_><_>31 0 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 14 3 3 -1.0</_><_>14 15 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 15 2 2 -1.0</_><_>30 15 1 1 2.0</_><_>31 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 12 2 -1.0</_><_>11 5 12 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>15 13 10 1 -1.0</_><_>20 13 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 20 1 -1.0</_><_>14 12 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 9 9 3 -1.0</_><_>24 10 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 4 8 -1.0</_><_>33 4 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 4 3 1 -1.0</_><_>5 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 4 12 -1.0</_><_>5 7 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 2 3 -1.0</_><_>7 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 12 4 -1.0</_><_>4 1 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 11 4 -1.0</_><_>6 5 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 15 6 -1.0</_><_>11 9 5 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 25 9 -1.0</_><_>4 9 25 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 3 6 -1.0</_><_>7 10 1 2 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>26 1 5 4 -1.0</_><_>26 2 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 4 5 -1.0</_><_>17 2 2 5 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>30 11 6 1 -1.0</_><_>33 11 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 2 2 -1.0</_><_>5 16 1 1 2.0</_><_>6 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 6 4 -1.0</_><_>18 9 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 2 4 -1.0</_><_>2 12 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 3 2 -1.0</_><_>3 11 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 2 3 -1.0</_><_>3 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 5 12 1 -1.0</_><_>27 5 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 6 2 2 -1.0</_><_>24 6 1 1 2.0</_><_>25 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 6 21 3 -1.0</_><_>20 6 7 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 2 1 -1.0</_><_>35 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 8 4 -1.0</_><_>5 15 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 14 1 4 -1.0</_><_>28 15 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 12 2 4 -1.0</_><_>32 12 1 2 2.0</_><_>33 14 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 2 1 -1.0</_><_>22 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 24 2 -1.0</_><_>17 7 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 4 12 -1.0</_><_>3 5 2 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 26 10 -1.0</_><_>9 9 26 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 2 8 -1.0</_><_>1 12 1 4 2.0</_><_>2 16 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 1 4 -1.0</_><_>7 11 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 2 2 3 -1.0</_><_>26 3 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 18 5 -1.0</_><_>9 0 6 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 3 3 -1.0</_><_>13 12 1 3 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 7 22 4 -1.0</_><_>4 7 11 2 2.0</_><_>15 9 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 4 3 -1.0</_><_>12 13 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 10 3 -1.0</_><_>2 17 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 6 6 -1.0</_><_>14 11 3 3 2.0</_><_>17 14 3 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 9 12 -1.0</_><_>7 7 3 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 19 8 1 -1.0</_><_>32 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 3 3 -1.0</_><_>6 2 3 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 7 26 6 -1.0</_><_>18 7 13 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 9 3 1 -1.0</_><_>34 9 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 1 6 -1.0</_><_>0 5 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 5 12 -1.0</_><_>7 8 5 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 16 10 4 -1.0</_><_>15 18 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 4 11 -1.0</_><_>16 1 2 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 15 3 2 -1.0</_><_>16 16 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 16 11 -1.0</_><_>16 5 8 11 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 26 10 -1.0</_><_>4 10 13 5 2.0</_><_>17 15 13 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 5 8 7 -1.0</_><_>25 5 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 6 3 -1.0</_><_>7 6 2 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 3 9 14 -1.0</_><_>28 3 3 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 20 16 -1.0</_><_>7 5 20 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 8 1 12 -1.0</_><_>30 14 1 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 1 6 12 -1.0</_><_>33 1 3 12 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 3 1 -1.0</_><_>4 16 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 1 4 -1.0</_><_>20 2 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 2 3 3 -1.0</_><_>28 3 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 3 3 -1.0</_><_>12 3 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 3 12 -1.0</_><_>2 10 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 7 -1.0</_><_>6 3 1 7 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 1 -1.0</_><_>16 8 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 8 4 -1.0</_><_>21 7 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 24 7 -1.0</_><_>10 13 12 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 24 7 -1.0</_><_>20 7 12 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 6 1 -1.0</_><_>11 5 3 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>5 7 9 9 -1.0</_><_>8 7 3 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 12 21 2 -1.0</_><_>16 12 7 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 9 6 -1.0</_><_>11 11 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 3 3 6 -1.0</_><_>34 3 1 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 9 1 -1.0</_><_>5 8 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 4 19 -1.0</_><_>2 0 2 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 4 13 -1.0</_><_>7 1 2 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 2 4 16 -1.0</_><_>31 2 2 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 1 9 -1.0</_><_>7 12 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 14 2 2 -1.0</_><_>23 14 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 2 4 -1.0</_><_>13 10 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 6 9 -1.0</_><_>20 4 2 9 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>26 0 6 3 -1.0</_><_>28 1 2 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 24 3 -1.0</_><_>16 5 8 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 15 9 -1.0</_><_>17 5 15 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 9 2 6 -1.0</_><_>32 11 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 9 2 8 -1.0</_><_>33 9 1 4 2.0</_><_>34 13 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 14 8 1 -1.0</_><_>17 14 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 18 1 -1.0</_><_>25 8 9 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 2 2 -1.0</_><_>7 11 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 4 14 -1.0</_><_>13 3 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 1 2 -1.0</_><_>0 16 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 1 3 -1.0</_><_>7 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 8 7 -1.0</_><_>9 5 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 12 3 -1.0</_><_>6 13 12 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 9 3 -1.0</_><_>7 2 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 12 2 3 -1.0</_><_>15 13 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 4 14 -1.0</_><_>2 2 2 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 11 2 -1.0</_><_>15 1 11 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 21 8 -1.0</_><_>1 4 21 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 14 2 -1.0</_><_>3 2 7 1 2.0</_><_>10 3 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 5 3 8 -1.0</_><_>31 7 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 3 3 12 -1.0</_><_>27 6 3 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 13 3 1 -1.0</_><_>32 13 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 2 8 -1.0</_><_>14 6 1 8 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>32 4 3 1 -1.0</_><_>33 4 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 6 2 -1.0</_><_>6 13 3 1 2.0</_><_>9 14 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 2 2 -1.0</_><_>0 14 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 11 3 4 -1.0</_><_>25 11 1 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 2 2 -1.0</_><_>18 5 1 1 2.0</_><_>19 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 6 6 -1.0</_><_>14 14 2 6 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 1 8 -1.0</_><_>17 6 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 3 1 -1.0</_><_>2 10 1 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 13 2 2 -1.0</_><_>4 13 1 1 2.0</_><_>5 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 2 1 -1.0</_><_>18 4 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 2 2 -1.0</_><_>18 5 1 1 2.0</_><_>19 6 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 19 3 1 -1.0</_><_>33 19 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 12 2 -1.0</_><_>18 13 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 10 9 1 -1.0</_><_>6 10 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 8 8 -1.0</_><_>20 8 4 4 2.0</_><_>24 12 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 3 3 -1.0</_><_>13 10 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 10 4 -1.0</_><_>4 4 10 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>28 3 6 2 -1.0</_><_>31 6 3 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>13 6 18 14 -1.0</_><_>19 6 6 14 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 6 2 -1.0</_><_>19 4 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 1 3 -1.0</_><_>17 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 6 6 -1.0</_><_>8 8 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 2 9 -1.0</_><_>17 5 2 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 12 5 -1.0</_><_>10 1 6 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 12 8 -1.0</_><_>7 0 6 4 2.0</_><_>13 4 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 18 14 2 -1.0</_><_>20 18 7 1 2.0</_><_>27 19 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 7 10 8 -1.0</_><_>24 11 10 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 2 2 -1.0</_><_>9 14 1 1 2.0</_><_>10 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 4 3 -1.0</_><_>22 14 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 18 11 -1.0</_><_>14 6 6 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 3 8 -1.0</_><_>9 7 3 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 9 3 -1.0</_><_>15 5 3 1 9.0</_></rects><tilted>1</tilted></_>
<_><rects><_>2 4 19 12 -1.0</_><_>2 8 19 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 8 2 -1.0</_><_>12 3 4 1 2.0</_><_>16 4 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 2 2 -1.0</_><_>8 2 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 10 3 9 -1.0</_><_>22 13 1 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 9 3 -1.0</_><_>5 2 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 3 17 -1.0</_><_>11 3 1 17 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 22 4 -1.0</_><_>4 7 11 2 2.0</_><_>15 9 11 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 3 3 -1.0</_><_>21 9 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 6 6 -1.0</_><_>6 3 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 9 2 -1.0</_><_>8 5 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 5 2 -1.0</_><_>9 11 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 8 3 3 -1.0</_><_>27 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 4 6 -1.0</_><_>18 6 4 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 9 -1.0</_><_>9 5 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 22 14 -1.0</_><_>10 6 11 7 2.0</_><_>21 13 11 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 8 10 -1.0</_><_>23 8 8 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 6 3 -1.0</_><_>14 6 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 1 14 10 -1.0</_><_>14 1 7 5 2.0</_><_>21 6 7 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 3 1 -1.0</_><_>25 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 8 4 6 -1.0</_><_>20 8 2 3 2.0</_><_>22 11 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 21 6 -1.0</_><_>18 10 7 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 6 6 -1.0</_><_>19 11 2 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 11 3 4 -1.0</_><_>19 12 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 14 1 4 -1.0</_><_>34 15 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 21 8 -1.0</_><_>1 4 21 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 2 3 -1.0</_><_>4 15 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 6 9 3 -1.0</_><_>30 7 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 2 2 -1.0</_><_>19 7 1 1 2.0</_><_>20 8 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 2 2 -1.0</_><_>5 10 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 4 2 -1.0</_><_>4 18 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 9 4 -1.0</_><_>7 9 3 4 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>1 2 10 3 -1.0</_><_>1 3 10 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 3 3 -1.0</_><_>22 3 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 9 10 2 -1.0</_><_>21 9 5 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 1 3 -1.0</_><_>21 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 6 2 3 -1.0</_><_>21 7 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 4 1 3 -1.0</_><_>21 5 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 3 3 12 -1.0</_><_>28 3 1 12 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 9 5 -1.0</_><_>9 4 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 9 2 -1.0</_><_>13 4 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 12 1 -1.0</_><_>15 7 4 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>18 8 6 4 -1.0</_><_>18 9 6 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 13 3 3 -1.0</_><_>31 14 3 1 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 6 9 6 -1.0</_><_>15 8 3 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 10 1 8 -1.0</_><_>19 12 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 13 7 3 -1.0</_><_>27 14 7 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 10 4 -1.0</_><_>13 0 5 2 2.0</_><_>16 7 5 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 9 9 2 -1.0</_><_>17 9 3 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 14 1 -1.0</_><_>21 7 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 4 4 8 -1.0</_><_>33 4 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 2 1 -1.0</_><_>35 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 4 3 -1.0</_><_>3 2 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 3 12 -1.0</_><_>7 10 1 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 0 2 1 -1.0</_><_>35 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 2 1 -1.0</_><_>10 5 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 2 6 9 -1.0</_><_>30 2 2 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 9 2 4 -1.0</_><_>26 11 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 2 4 -1.0</_><_>5 8 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 4 9 -1.0</_><_>25 3 2 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 4 -1.0</_><_>0 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 3 9 -1.0</_><_>6 12 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 4 20 -1.0</_><_>18 10 4 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 6 9 -1.0</_><_>10 4 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 3 3 -1.0</_><_>3 16 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 19 4 -1.0</_><_>12 10 19 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 9 1 3 -1.0</_><_>18 10 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 10 10 4 -1.0</_><_>14 11 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 1 3 -1.0</_><_>6 18 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 9 11 3 -1.0</_><_>23 10 11 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 3 2 -1.0</_><_>13 2 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 11 2 1 -1.0</_><_>31 11 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 1 3 -1.0</_><_>9 1 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 1 8 -1.0</_><_>7 15 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 1 3 -1.0</_><_>7 14 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 8 5 -1.0</_><_>21 6 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 9 3 -1.0</_><_>12 11 3 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 3 3 -1.0</_><_>26 4 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 8 5 -1.0</_><_>21 6 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 6 3 -1.0</_><_>19 9 2 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 5 1 8 -1.0</_><_>16 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 7 2 6 -1.0</_><_>21 7 1 3 2.0</_><_>22 10 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 13 1 6 -1.0</_><_>29 15 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 16 16 1 -1.0</_><_>17 16 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 16 2 3 -1.0</_><_>23 17 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 13 3 2 -1.0</_><_>23 13 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 15 3 3 -1.0</_><_>31 16 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 10 6 3 -1.0</_><_>20 11 6 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 17 3 -1.0</_><_>11 12 17 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 2 4 -1.0</_><_>11 8 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 6 2 -1.0</_><_>7 14 3 1 2.0</_><_>10 15 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 3 9 -1.0</_><_>8 14 3 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 2 2 -1.0</_><_>9 14 1 1 2.0</_><_>10 15 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 7 2 4 -1.0</_><_>25 7 1 2 2.0</_><_>26 9 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 9 8 4 -1.0</_><_>23 9 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 11 2 6 -1.0</_><_>13 14 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 3 3 -1.0</_><_>4 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 18 3 -1.0</_><_>15 9 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 13 2 2 -1.0</_><_>33 13 1 1 2.0</_><_>34 14 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 17 3 3 -1.0</_><_>22 18 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 16 1 2 -1.0</_><_>35 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 11 9 4 -1.0</_><_>23 11 3 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 3 2 -1.0</_><_>8 4 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 18 3 -1.0</_><_>11 6 18 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 9 5 -1.0</_><_>26 3 3 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 9 1 2 -1.0</_><_>28 10 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 18 3 -1.0</_><_>15 9 9 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 18 2 -1.0</_><_>22 0 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 3 6 4 -1.0</_><_>15 3 3 2 2.0</_><_>18 5 3 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 6 9 -1.0</_><_>5 3 3 9 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 17 1 2 -1.0</_><_>1 18 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 3 2 -1.0</_><_>15 10 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 2 4 -1.0</_><_>1 12 1 2 2.0</_><_>2 14 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 8 7 2 -1.0</_><_>24 9 7 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 5 3 12 -1.0</_><_>22 9 1 4 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 5 2 2 -1.0</_><_>35 5 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>23 9 2 10 -1.0</_><_>24 9 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 16 3 -1.0</_><_>3 6 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 2 1 2 -1.0</_><_>24 3 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 4 6 -1.0</_><_>13 7 2 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 7 6 -1.0</_><_>17 5 7 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>6 8 5 8 -1.0</_><_>6 10 5 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 1 4 -1.0</_><_>15 3 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 10 2 8 -1.0</_><_>34 10 1 4 2.0</_><_>35 14 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 15 10 -1.0</_><_>8 3 5 10 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 4 6 8 -1.0</_><_>29 4 2 8 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 4 4 -1.0</_><_>14 7 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 8 2 -1.0</_><_>26 6 4 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 10 2 2 -1.0</_><_>15 11 1 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>17 4 2 6 -1.0</_><_>17 7 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>35 14 1 4 -1.0</_><_>35 15 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 2 4 -1.0</_><_>19 14 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 2 2 -1.0</_><_>8 16 1 1 2.0</_><_>9 17 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 2 3 -1.0</_><_>12 16 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 9 2 2 -1.0</_><_>30 9 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 14 3 5 -1.0</_><_>33 14 1 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 8 5 -1.0</_><_>11 9 4 5 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>33 6 2 10 -1.0</_><_>33 6 1 5 2.0</_><_>34 11 1 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 12 12 5 -1.0</_><_>28 12 4 5 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 20 6 -1.0</_><_>13 12 10 3 2.0</_><_>23 15 10 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 9 6 -1.0</_><_>7 12 3 2 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 1 4 3 -1.0</_><_>28 2 2 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>0 15 30 3 -1.0</_><_>10 16 10 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 2 2 -1.0</_><_>17 9 1 1 2.0</_><_>18 10 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 3 1 -1.0</_><_>4 7 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 20 2 -1.0</_><_>15 3 10 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 8 5 -1.0</_><_>5 8 4 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 3 -1.0</_><_>23 0 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 16 8 -1.0</_><_>5 13 16 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 26 9 -1.0</_><_>7 3 26 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 10 2 -1.0</_><_>2 3 5 1 2.0</_><_>7 4 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 28 6 -1.0</_><_>0 4 14 3 2.0</_><_>14 7 14 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 16 10 1 -1.0</_><_>22 16 5 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 16 3 -1.0</_><_>3 7 16 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 6 9 -1.0</_><_>6 13 2 3 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 12 3 -1.0</_><_>7 0 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 16 4 -1.0</_><_>17 0 8 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 2 4 -1.0</_><_>20 5 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 7 15 3 -1.0</_><_>17 8 15 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 24 2 -1.0</_><_>23 9 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 4 3 2 -1.0</_><_>26 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 5 1 8 -1.0</_><_>22 9 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 12 3 -1.0</_><_>11 8 4 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 9 4 -1.0</_><_>8 13 9 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 4 16 -1.0</_><_>11 1 2 8 2.0</_><_>13 9 2 8 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>33 0 2 1 -1.0</_><_>34 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 1 8 -1.0</_><_>8 15 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 12 14 -1.0</_><_>17 5 6 14 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -1.0</_><_>11 9 3 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 6 7 6 -1.0</_><_>16 8 7 2 3.0</_></rects><tilted>1</tilted></_>
<_><rects><_>4 4 6 2 -1.0</_><_>4 5 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 0 2 6 -1.0</_><_>32 0 1 3 2.0</_><_>30 4 1 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>12 14 12 6 -1.0</_><_>12 14 6 3 2.0</_><_>18 17 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 11 2 2 -1.0</_><_>29 12 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 17 8 -1.0</_><_>12 14 17 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 5 9 9 -1.0</_><_>9 5 3 9 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 30 4 -1.0</_><_>3 2 30 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 4 8 -1.0</_><_>0 12 4 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 4 2 -1.0</_><_>17 19 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 4 5 3 -1.0</_><_>26 5 5 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 8 -1.0</_><_>11 2 6 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>25 7 10 3 -1.0</_><_>30 7 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 0 2 6 -1.0</_><_>32 2 2 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 11 2 8 -1.0</_><_>34 11 1 4 2.0</_><_>35 15 1 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 34 2 -1.0</_><_>17 1 17 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 3 2 -1.0</_><_>21 4 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 0 4 1 -1.0</_><_>33 0 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 26 8 -1.0</_><_>3 5 26 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 16 2 -1.0</_><_>20 0 8 1 2.0</_><_>28 1 8 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 4 3 -1.0</_><_>7 15 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>29 6 4 6 -1.0</_><_>30 7 2 6 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>14 2 3 2 -1.0</_><_>15 2 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 4 12 -1.0</_><_>4 10 4 4 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 0 1 2 -1.0</_><_>32 1 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 3 14 -1.0</_><_>12 10 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 2 1 -1.0</_><_>9 0 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 1 4 -1.0</_><_>0 1 1 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 12 4 -1.0</_><_>4 1 12 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 2 3 1 -1.0</_><_>33 2 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>34 1 2 3 -1.0</_><_>35 1 1 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 2 2 -1.0</_><_>6 18 1 1 2.0</_><_>7 19 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 5 2 3 -1.0</_><_>27 6 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 3 1 -1.0</_><_>17 17 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 12 1 -1.0</_><_>5 19 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>32 3 3 1 -1.0</_><_>33 3 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 4 1 -1.0</_><_>9 1 2 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 7 3 3 -1.0</_><_>29 8 1 1 9.0</_></rects><tilted>0</tilted></_>
<_><rects><_>11 5 14 12 -1.0</_><_>11 5 7 6 2.0</_><_>18 11 7 6 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 4 4 7 -1.0</_><_>26 4 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 3 2 -1.0</_><_>18 14 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 9 4 -1.0</_><_>18 5 9 2 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>19 0 1 3 -1.0</_><_>19 1 1 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 12 13 -1.0</_><_>16 4 6 13 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 2 6 -1.0</_><_>15 8 2 3 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>19 2 4 5 -1.0</_><_>20 2 2 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 15 4 3 -1.0</_><_>28 16 4 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>27 5 1 6 -1.0</_><_>27 7 1 2 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 0 4 7 -1.0</_><_>32 0 2 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 4 1 -1.0</_><_>20 13 2 1 2.0</_></rects><tilted>1</tilted></_>
<_><rects><_>7 5 8 7 -1.0</_><_>9 5 4 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>30 1 6 2 -1.0</_><_>30 1 3 1 2.0</_><_>33 2 3 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 4 2 -1.0</_><_>9 10 4 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 12 6 -1.0</_><_>12 8 6 3 2.0</_><_>18 11 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 4 4 -1.0</_><_>15 11 2 4 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 2 12 11 -1.0</_><_>24 2 4 11 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 16 14 -1.0</_><_>10 0 8 7 2.0</_><_>18 7 8 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>24 3 3 14 -1.0</_><_>24 10 3 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 12 10 -1.0</_><_>14 2 6 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>20 4 16 4 -1.0</_><_>20 4 8 2 2.0</_><_>28 6 8 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 6 1 -1.0</_><_>6 9 2 1 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 20 1 -1.0</_><_>16 9 10 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 4 10 -1.0</_><_>10 5 2 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 12 7 -1.0</_><_>16 12 6 7 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>28 0 4 19 -1.0</_><_>29 0 2 19 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>22 8 10 3 -1.0</_><_>27 8 5 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>21 2 10 16 -1.0</_><_>26 2 5 16 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>31 14 3 3 -1.0</_><_>32 14 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>26 11 6 2 -1.0</_><_>26 12 6 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 2 10 -1.0</_><_>13 1 1 10 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 4 2 -1.0</_><_>4 10 2 2 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 2 2 -1.0</_><_>12 6 1 1 2.0</_><_>13 7 1 1 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 4 3 -1.0</_><_>14 8 2 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 18 5 -1.0</_><_>14 3 9 5 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 3 3 3 -1.0</_><_>20 3 1 3 3.0</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 12 3 -1.0</_><_>22 14 6 3 2.0</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 6 4 -1.0</_><_>20 16 2 4 3.0</_></rects><tilted>0</tilted></_>
</features>
</cascade></opencv_storage>
