# Given and family names by culture, and the order they are written in. The neuter names are unisex;
# no whole name is longer than 24 characters.

- culture: Yoruba
  order: given-first
  female: [Abeni, Abike, Adunni, Aduke, Amoke, Anike, Arike, Asake, Bisi, Bolanle, Folake, Folasade,
    Funmilayo, Ibidun, Kikelomo, Modupe, Morenike, Omolara, Ronke, Titilayo]
  male: [Adebayo, Adekunle, Adewale, Akin, Akinola, Ayodeji, Babajide, Babatunde, Bankole, Dele, Gbenga, Jide,
    Kayode, Kolawole, Kunle, Olumide, Rotimi, Segun, Tunde, Wale]
  neuter: [Ayo, Dayo, Kehinde, Taiwo, Temitope, Tolu, Seun, Damilola]
  family: [Abiodun, Adebisi, Adeleke, Adeniyi, Adesina, Adeyemi, Afolabi, Ajayi, Akande, Akinyemi, Alabi,
    Balogun, Bamgbose, Fashola, Ogunleye, Ojo, Oladipo, Olaniyan, Oyelaran, Oyewole]

- culture: Igbo
  order: given-first
  female: [Adaeze, Adaku, Adanna, Adaobi, Adaora, Adanma, Amaka, Chiamaka, Chinwe, Chioma, Ifeoma, Ijeoma,
    Ngozi, Nkechi, Nkiru, Nneka, Nnenna, Obiageli, Ogechi, Uloma]
  male: [Azubuike, Chibuzo, Chidubem, Chijioke, Chike, Chinedu, Chukwudi, Ebuka, Ejike, Emeka, Ifeanyi,
    Ikechukwu, Ikenna, Kanayo, Nnamdi, Nonso, Obinna, Obiora, Ugonna, Uzoma]
  neuter: [Chidi, Chika, Kelechi, Uche, Ebere, Tochi, Somto]
  family: [Anyanwu, Chukwu, Egwu, Eze, Ibe, Igwe, Iwu, Madu, Mbah, Nnadi, Nwankwo, Nwosu, Obi, Odili, Okafor,
    Okeke, Okonkwo, Okoro, Onuoha, Udeh]

- culture: Akan
  order: given-first
  female: [Abena, Adwoa, Afia, Akosua, Akua, Ama, Araba, Efua, Ekua, Esi, Yaa, Aba, Serwaa, Pokua, Konadu,
    Ohenewaa, Agyeiwaa, Boatemaa, Dufie]
  male: [Kwadwo, Kwabena, Kwaku, Yaw, Kofi, Kwame, Kwasi, Kojo, Kobina, Ekow, Fiifi, Ato, Ebo, Kwamena, Jojo,
    Akwasi, Yoofi, Panyin, Kweku]
  neuter: [Nana, Nhyira, Aseda, Nyamekye, Adom, Ayeyi]
  family: [Acheampong, Addo, Adjei, Agyeman, Amoah, Ampofo, Ansah, Antwi, Asare, Asamoah, Asante, Boakye,
    Boateng, Danquah, Darko, Frimpong, Gyasi, Mensah, Opoku, Osei, Owusu]

- culture: Swahili
  order: given-first
  female: [Amina, Asha, Bahiya, Chausiku, Fatuma, Halima, Hadiya, Jamila, Mariamu, Mwajuma, Mwanaisha, Neema,
    Rehema, Saida, Salma, Subira, Tatu, Zainabu, Zuhura, Zuri]
  male: [Abasi, Athumani, Bakari, Daudi, Faraji, Hamisi, Haruni, Idi, Issa, Jabari, Juma, Jumaane, Musa,
    Omari, Rajabu, Rashidi, Salimu, Shabani, Sefu, Yusufu]
  neuter: [Amani, Bahati, Baraka, Imani, Riziki, Tumaini, Zawadi]
  family: [Abdalla, Ali, Bakar, Chande, Fundi, Hamadi, Hassani, Kassim, Khamis, Kombo, Makame, Masudi, Mbwana,
    Mohamedi, Mrisho, Mzee, Nassoro, Ramadhani, Saidi, Selemani]

- culture: Zulu
  order: given-first
  female: [Bongiwe, Busisiwe, Duduzile, Gugu, Hlengiwe, Khanyisile, Lindiwe, Mbali, Nandi, Nokuthula, Nomsa,
    Nomvula, Nonhlanhla, Ntombi, Sibongile, Thandeka, Thandiwe, Thembeka, Zanele, Zodwa]
  male: [Bheki, Bongani, Dumisani, Jabulani, Mandla, Mduduzi, Menzi, Mthunzi, Muzi, Nkosana, Sandile,
    Sibusiso, Sifiso, Sipho, Sizwe, Thamsanqa, Themba, Thulani, Vusi, Zweli]
  neuter: [Andile, Ayanda, Lwazi, Minenhle, Nhlanhla, Siphesihle, Thabiso]
  family: [Bhengu, Cele, Dlamini, Dube, Gumede, Hadebe, Khanyile, Khumalo, Khuzwayo, Mabaso, Mazibuko, Mkhize,
    Mthembu, Ndlovu, Ngcobo, Ntuli, Nxumalo, Shezi, Sithole, Zondi, Zungu]

- culture: Arabic
  order: given-first
  female: [Abeer, Amal, Dalia, Farida, Ghada, Hala, Hanan, Huda, Jamila, Karima, Lamia, Layla, Maha, Maryam,
    Nadia, Rania, Rasha, Salma, Samira, Yasmin]
  male: [Adel, Amir, Anwar, Bashir, Faris, Fuad, Hani, Hisham, Idris, Jamil, Karim, Khalil, Marwan, Nabil,
    Rafiq, Samir, Tariq, Walid, Yusuf, Ziad]
  neuter: [Nur, Ihsan, Sabah, Wisam, Nidal, Safa, Rayan]
  family: [Abboud, Antar, Attar, Awad, Bakri, Barakat, Darwish, Fakhoury, Ghanem, Haddad, Halabi, Hamdan,
    Jaber, Kanaan, Khoury, Mansour, Najjar, Qasim, Sabbagh, Saleh, Zahran]

- culture: Persian
  order: given-first
  female: [Anahita, Azadeh, Bahar, Banafsheh, Darya, Farah, Golnar, Laleh, Mahsa, Mahtab, Mina, Mitra, Nasrin,
    Niloufar, Parisa, Roya, Setareh, Shirin, Simin, Taraneh]
  male: [Arash, Ardeshir, Babak, Bahram, Behrouz, Bijan, Dariush, Farhad, Farzad, Hormoz, Jamshid, Kamran,
    Kaveh, Kourosh, Mehrdad, Navid, Parviz, Ramin, Siavash, Sohrab]
  neuter: [Arya, Baran, Iman, Mehr, Nikan, Roshan, Soroor]
  family: [Afshar, Amini, Bahrami, Daneshvar, Ebrahimi, Farahani, Golzari, Hedayati, Jafari, Kashani, Kermani,
    Mirzaei, Moradi, Navabi, Rahimi, Rostami, Sadeghi, Shirazi, Tabrizi, Yazdani]

- culture: Turkish
  order: given-first
  female: [Aylin, Ayşe, Bahar, Banu, Burcu, Canan, Defne, Ebru, Elif, Emine, Esra, Filiz, Gül, Leyla, Meltem,
    Nermin, Özlem, Selin, Sevgi, Zeynep]
  male: [Ahmet, Alper, Bülent, Burak, Cem, Cengiz, Emre, Engin, Erol, Hakan, Kemal, Kerem, Levent, Mehmet,
    Murat, Onur, Orhan, Selim, Tolga, Volkan]
  neuter: [Deniz, Derya, Ege, Evren, Özgür, Umut, Yağmur]
  family: [Akbulut, Aksoy, Arslan, Aslan, Ateş, Bulut, Çelik, Çetin, Demir, Doğan, Erdem, Güler, Güneş,
    Kaplan, Karaca, Kaya, Korkmaz, Özdemir, Polat, Şahin, Şimşek, Tekin]

- culture: North Indian
  order: given-first
  female: [Aditi, Anjali, Aparna, Asha, Chitra, Deepa, Gauri, Indu, Kavita, Lata, Madhuri, Meera, Nalini,
    Nandini, Pooja, Radha, Rekha, Sarita, Sunita, Uma]
  male: [Ajay, Alok, Anand, Arjun, Ashok, Deepak, Dev, Gopal, Harish, Kailash, Manoj, Mohan, Naveen, Nikhil,
    Pranav, Rajiv, Rohan, Sunil, Varun, Vikram]
  neuter: [Kiran, Suman, Shashi, Jyoti, Kamal, Santosh, Madhu]
  family: [Agarwal, Bajpai, Bhatnagar, Chauhan, Chaturvedi, Dixit, Dubey, Goel, Gupta, Joshi, Kashyap, Mathur,
    Mehra, Mishra, Pandey, Rastogi, Rawat, Saxena, Tiwari, Verma, Yadav]

- culture: Bengali
  order: given-first
  female: [Anindita, Aparajita, Arpita, Baishakhi, Bela, Debjani, Indrani, Jaya, Kakali, Madhumita, Malabika,
    Mitali, Moushumi, Nandita, Paromita, Rupa, Sharmila, Shreya, Sutapa, Tanushree]
  male: [Abhijit, Amal, Anirban, Arindam, Arnab, Bimal, Debashis, Dipankar, Gautam, Indranil, Jayanta,
    Kaushik, Nirmal, Partha, Prabir, Sandip, Soumen, Subir, Sudipto, Tapan]
  neuter: [Kajal, Kiran, Swarna, Mithu, Shanti, Bulbul]
  family: [Bagchi, Banerjee, Basak, Basu, Bhaduri, Biswas, Chatterjee, Chowdhury, Das, Dutta, Ghosh, Guha,
    Lahiri, Majumdar, Mitra, Mondal, Pal, Saha, Sanyal, Sarkar, Sen]

- culture: Chinese
  order: family-first
  female: [Ailing, Baozhu, Chunhua, Cuifen, Fang, Guiying, Huifang, Jingyi, Lan, Lihua, Lijuan, Meilin,
    Qiaoyun, Shufen, Suyin, Xiulan, Xuemei, Yanling, Yuelan, Yuzhen]
  male: [Bojing, Changming, Dawei, Delun, Gang, Guoliang, Haoran, Jianguo, Jinhai, Junjie, Lei, Qiang,
    Shoushan, Tao, Weimin, Wenlong, Yaozu, Yongrui, Zhigang, Zhiyuan]
  neuter: [An, Hua, Jing, Ming, Ning, Xin, Yu]
  family: [Cai, Cao, Chen, Deng, Feng, Gao, Guo, Han, He, Huang, Liang, Lin, Luo, Ma, Ouyang, Song, Tang, Wu,
    Xie, Zhao, Zheng, Zhou]

- culture: Japanese
  order: family-first
  female: [Aiko, Akemi, Asuka, Chiyo, Emi, Fumiko, Hanako, Haruko, Kaori, Keiko, Kumiko, Mariko, Michiko,
    Midori, Noriko, Reiko, Sachiko, Sayuri, Tomoko, Yumi]
  male: [Daisuke, Eiji, Gorō, Haruto, Hideo, Hiroshi, Isamu, Jirō, Kazuo, Kenji, Masao, Noboru, Osamu, Ryōta,
    Saburō, Shigeru, Susumu, Tadashi, Takeshi, Yūji]
  neuter: [Akira, Hikaru, Kaoru, Makoto, Nagisa, Shinobu, Tsubasa]
  family: [Aoki, Endō, Fujita, Hasegawa, Hayashi, Ikeda, Inoue, Ishikawa, Kaneko, Katō, Kimura, Kondō, Maeda,
    Matsuda, Mori, Nakano, Ogawa, Okada, Saitō, Shimizu, Ueda]

- culture: Korean
  order: family-first
  female: [Ae-ra, Bo-ra, Eun-hee, Eun-ju, Hae-won, Hye-jin, Hye-rin, In-sook, Ji-hye, Kyung-hee, Mi-ran,
    Mi-sun, Myung-ok, Na-rae, Seo-yun, So-ra, Sun-hwa, Ye-rin, Yeon-hee, Young-mi]
  male: [Byung-ho, Chang-min, Chul-soo, Dae-hyun, Do-yun, Gi-tae, Hyun-woo, In-ho, Jae-sung, Jin-ho, Jong-su,
    Joon-ho, Kyung-tae, Man-su, Min-jun, Sang-chul, Seok-ho, Tae-sik, Woo-sung, Young-chul]
  neuter: [Ha-neul, Ji-min, Ji-woo, Jin, Seung-hyun, Su-min, Yeon-woo]
  family: [Ahn, Bae, Baek, Byun, Chae, Go, Gu, Ha, Heo, Hong, Hwang, Jang, Kwon, Min, Nam, Noh, Oh, Ryu, Seo,
    Shim, Yang]

- culture: Vietnamese
  order: family-first
  female: [Cúc, Trâm, Bích, Hoa, Hiên, Lan, Liên, Loan, Ly, Mai, My, Nga, Nhung, Oanh, Quyên, Thu, Thúy,
    Trang, Trinh, Vân]
  male: [Bách, Chính, Công, Duy, Hào, Hùng, Huy, Khang, Khoa, Kiên, Long, Nam, Phong, Quang, Quân, Tài, Thành,
    Toàn, Trung, Vinh]
  neuter: [An, Bình, Châu, Giang, Khánh, Minh, Thanh, Xuân]
  family: [Bùi, Cao, Chu, Hoàng, Kim, La, Lâm, Lê, Lý, Hà, Ngô, Ninh, Phan, Phùng, Quách, Thái, Tô, Tôn, Trác,
    Võ]

- culture: Filipino
  order: given-first
  female: [Amihan, Corazon, Dalisay, Diwata, Divina, Erlinda, Florinda, Hiyas, Ligaya, Liwayway, Lourdes,
    Luningning, Luzviminda, Marikit, Marilou, Mayumi, Nenita, Perla, Remedios, Tala]
  male: [Amado, Arnel, Bayani, Benjie, Crisanto, Dakila, Danilo, Efren, Ernesto, Honesto, Isagani, Jomar,
    Lauro, Makisig, Nestor, Renato, Rizalino, Rogelio, Rolando, Virgilio]
  neuter: [Alon, Angel, Cruz, Jun, Malaya, Sinag, Tadhana]
  family: [Abad, Agbayani, Bautista, Catapang, Dimalanta, Dimaano, Dizon, Gatchalian, Lacsamana, Macaraeg,
    Magsino, Manalo, Mercado, Ocampo, Pangilinan, Panganiban, Salonga, Soriano, Tolentino, Villanueva]

- culture: Māori
  order: given-first
  female: [Ahorangi, Airini, Anahera, Arihia, Hana, Hinemoa, Hinewai, Huhana, Kiri, Kura, Maata, Mākere,
    Mārama, Mere, Miriama, Ngaire, Pania, Rāhera, Roimata, Waimarie]
  male: [Anaru, Ariki, Eruera, Hoani, Hāmiora, Hōhepa, Hone, Ihaia, Matiu, Mikaere, Paora, Pita, Rāwiri, Rewi,
    Tama, Tāmati, Tipene, Tāne, Wiremu, Witi]
  neuter: [Aroha, Kahu, Manaia, Marino, Moana, Rangi]
  family: [Hohaia, Horomona, Kaa, Karaka, Kereama, Keepa, Mahuika, Manihera, Nuku, Ngata, Paewai, Parata,
    Pōmare, Rāpata, Ruatapu, Tahana, Taiapa, Tamihana, Te Whiu, Tūroa, Waaka]

- culture: Samoan
  order: given-first
  female: [Alofa, Elisapeta, Fetu, Lanuola, Leilua, Litia, Losa, Lupe, Malia, Masina, Mele, Penina, Salote,
    Sefina, Sieni, Sina, Tala, Teuila, Tiresa, Vaiola]
  male: [Aleki, Eteuati, Filipo, Iakopo, Ioane, Iosefa, Lemi, Mataio, Mika, Paulo, Pelenato, Peni, Pita, Sefo,
    Semisi, Simi, Sione, Tavita, Toma, Viliamu]
  neuter: [Fiafia, Manaia, Manu, Lagi, Tasi, Tua, Vai]
  family: [Afoa, Aiono, Alaalatoa, Amituanai, Faleafa, Fepuleai, Fuimaono, Leota, Leaupepe, Lealaiauloto,
    Mauga, Palepoi, Seumanu, Sapolu, Tagaloa, Taulapapa, Toleafoa, Tuala, Tuimavave, Vaai]

- culture: Irish
  order: given-first
  female: [Aisling, Aoife, Bríd, Caitríona, Ciara, Clodagh, Deirdre, Eilís, Eimear, Fionnuala, Gráinne, Maeve,
    Mairéad, Niamh, Nuala, Orla, Róisín, Saoirse, Síle, Úna]
  male: [Aidan, Brendan, Cathal, Ciarán, Colm, Conall, Cormac, Declan, Diarmuid, Donal, Eamon, Eoin, Fergal,
    Fintan, Lorcan, Niall, Oisín, Pádraig, Rónán, Tadhg]
  neuter: [Dara, Riley, Naoise, Rory, Shea, Flann]
  family: [Brennan, Cassidy, Costello, Devlin, Doherty, Dunphy, Fallon, Flanagan, Geraghty, Hanlon, Keane,
    Kinsella, Lenihan, Madigan, Moran, Mulcahy, Nolan, O’Dowd, Quigley, Rafferty, Tierney]

- culture: English
  order: given-first
  female: [Agnes, Alice, Beatrice, Cecily, Clara, Constance, Dorothy, Edith, Eleanor, Florence, Harriet,
    Hazel, Imogen, Judith, Lydia, Mabel, Maud, Nell, Rosalind, Winifred]
  male: [Albert, Alfred, Ambrose, Arthur, Barnaby, Clement, Cuthbert, Edmund, Edwin, Giles, Godfrey, Hugh,
    Jasper, Lionel, Martin, Miles, Ralph, Rupert, Toby, Walter]
  neuter: [Evelyn, Hilary, Jocelyn, Kit, Leslie, Robin, Sidney, Vivian]
  family: [Ackroyd, Appleyard, Blackett, Brightwell, Catchpole, Cresswell, Dunnage, Fairbrother, Garside,
    Greenhalgh, Hallam, Inchbald, Lovelock, Marchbank, Oakshott, Pargeter, Quennell, Rudge, Thackray, Tranter,
    Wetherby, Yelland]

- culture: Norwegian
  order: given-first
  female: [Astrid, Aud, Bergljot, Bodil, Borghild, Dagny, Eldrid, Gudrun, Gunhild, Hedda, Ingeborg, Ingrid,
    Kari, Liv, Ragnhild, Randi, Sigrid, Solveig, Torunn, Åse]
  male: [Anders, Arne, Bjørn, Dag, Egil, Einar, Eivind, Geir, Gunnar, Halvor, Håkon, Ivar, Knut, Leif, Nils,
    Sigurd, Sverre, Terje, Torstein, Trygve]
  neuter: [Inge, Kim, Janne, Eli, Tonny, Alex]
  family: [Aasen, Bakke, Berge, Brandvold, Brekke, Dahl, Eide, Engen, Fjeld, Foss, Hagen, Haugland, Holm,
    Lunde, Moen, Myhre, Nygaard, Rønning, Solheim, Strand, Tveit]

- culture: Italian
  order: given-first
  female: [Adele, Alessia, Beatrice, Bianca, Carlotta, Chiara, Cosima, Donatella, Elena, Fiorella, Flavia,
    Giulia, Ilaria, Livia, Lucia, Marcella, Ornella, Paola, Serena, Silvia]
  male: [Aldo, Bruno, Carlo, Cesare, Corrado, Dario, Enzo, Ettore, Fabio, Fausto, Giacomo, Guido, Lorenzo,
    Massimo, Matteo, Paolo, Renzo, Silvio, Tullio, Vittorio]
  neuter: [Andrea, Celeste, Diamante, Elia, Fiore, Felice]
  family: [Amato, Barbieri, Bellini, Benedetti, Caruso, Cattaneo, Colombo, De Luca, Fabbri, Ferrante, Fontana,
    Galli, Lombardi, Marchetti, Moretti, Orlando, Pellegrini, Rinaldi, Santoro, Valente, Vitale]

- culture: South Slavic
  order: given-first
  female: [Anica, Biljana, Branka, Danica, Dragana, Dunja, Gordana, Jasna, Jelena, Ljerka, Milena, Mirjana,
    Nada, Nevena, Ružica, Snežana, Tijana, Vesna, Zdenka, Zora]
  male: [Bojan, Boris, Branko, Damir, Davor, Dragan, Dušan, Goran, Ivo, Josip, Luka, Miloš, Mirko, Nenad,
    Ognjen, Stjepan, Tomislav, Vedran, Zlatko, Željko]
  neuter: [Saša, Vanja, Matija, Borna, Minja, Staša]
  family: [Babić, Barišić, Blažević, Božić, Golub, Horvat, Ilić, Jurić, Knežević, Kolar, Kovač, Lukić, Marić,
    Novak, Pavlović, Perić, Radić, Šarić, Tomić, Vidović, Vuković]

- culture: Mexican
  order: given-first
  female: [Adriana, Alma, Araceli, Beatriz, Citlali, Consuelo, Dolores, Elena, Esperanza, Graciela, Inés,
    Itzel, Leticia, Lucía, Marisol, Paloma, Rocío, Socorro, Ximena, Xóchitl]
  male: [Agustín, Alonso, Arturo, Benito, Cuauhtémoc, Efraín, Emiliano, Esteban, Felipe, Gerardo, Gonzalo,
    Ignacio, Joaquín, Lázaro, Mateo, Octavio, Ramiro, Rodrigo, Salvador, Tomás]
  neuter: [Guadalupe, Cruz, Refugio, Trinidad, Rosario, Asunción, Reyes]
  family: [Aguilar, Arellano, Barragán, Bustos, Cisneros, Carrillo, Cervantes, Escobedo, Galindo, Ibarra,
    Lozano, Medrano, Montoya, Nájera, Orozco, Quintero, Rentería, Salcedo, Treviño, Valadez, Zamora]

- culture: Brazilian
  order: given-first
  female: [Aparecida, Beatriz, Bruna, Camila, Cecília, Conceição, Fernanda, Glória, Heloísa, Iara, Iracema,
    Janaína, Jussara, Larissa, Luana, Luzia, Maíra, Marília, Renata, Tainá]
  male: [Afonso, Caetano, Caio, Cauã, Davi, Edson, Everaldo, Fábio, Gilberto, Heitor, Jonas, João, Leandro,
    Márcio, Moacir, Otávio, Raimundo, Tiago, Ubirajara, Valter]
  neuter: [Darci, Juraci, Jaci, Ariel, Iraci, Valdeci, Alcione]
  family: [Almeida, Amaral, Azevedo, Barbosa, Brandão, Cardoso, Cavalcanti, Falcão, Fonseca, Freitas,
    Guimarães, Macedo, Magalhães, Medeiros, Nogueira, Peixoto, Pinheiro, Queiroz, Rezende, Siqueira, Teixeira]

- culture: Quechua
  order: given-first
  female: [Achik, Chaska, Chuqi, Illari, Killa, Kukuli, Kusi Quyllur, Maywa, Nayra, Ninasisa, Qantu, Quri,
    Quyllur, Rawa, Sisa, Sumaq, Tamya, Tika, Urpi, Waylla]
  male: [Amaru, Anka, Apu, Atuq, Awki, Hakan, Illapa, Inti, Katari, Mallku, Manku, Puma, Rumi, Sayri, Sinchi,
    Tupaq, Usqu, Waman, Yupanki]
  neuter: [Kusi, Nina, Wayra, Sami, Yaku, Phuyu, Mayu]
  family: [Apaza, Callo, Ccori, Challco, Champi, Choque, Chura, Condori, Cusi, Huallpa, Huamán, Huanca,
    Mamani, Ninahuanca, Pacco, Poma, Quispe, Sullca, Ticona, Yupanqui]

- culture: Haitian
  order: given-first
  female: [Adeline, Anaïse, Carline, Célimène, Claudette, Edwige, Fabiola, Guerda, Islande, Josette, Ketly,
    Lovelie, Magalie, Manoucheka, Marjorie, Mirlande, Nadège, Roseline, Widline, Yolette]
  male: [Anténor, Dieudonné, Edner, Evens, Fritz, Frantz, Gesner, Guerrier, Hérard, Jacques, Jean-Robert,
    Lesly, Ludovic, Occide, Osner, Renel, Serge, Wilner, Wilfrid, Yvon]
  neuter: [Claude, Dominique, Camille, Dany, Maxime, Jacky]
  family: [Alcindor, Augustin, Beaubrun, Bellegarde, Bien-Aimé, Célestin, Chéry, Désir, Dorcé, Dorval,
    Étienne, Fleurant, Hyppolite, Innocent, Jean-Louis, Lafleur, Laguerre, Noël, Saint-Fleur, Sylvain,
    Thélusma]
