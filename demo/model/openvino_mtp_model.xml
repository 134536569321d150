<?xml version="1.0"?>
<net name="Model21" version="11">
	<layers>
		<layer id="0" name="hidden_states" type="Parameter" version="opset1">
			<data shape="?,?,256" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="hidden_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="inputs_embeds" type="Parameter" version="opset1">
			<data shape="?,?,256" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="inputs_embeds">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="attention_mask" type="Parameter" version="opset1">
			<data shape="?,?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="attention_mask">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="position_ids" type="Parameter" version="opset1">
			<data shape="?,?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="position_ids">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="beam_idx" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="beam_idx">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_97084" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="6" name="ShapeOf_97070" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_97072" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_97074" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="9" name="Gather_97075" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Constant_97077" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_97079" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Constant_97081" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Concat_97082" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Broadcast_97085" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="ReadValue_96684" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.0.valuepresent_key_values.0.value" variable_type="f32" variable_shape="?,1,?,256" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="past_key_values.0.value">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_96296" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="17" name="Gather_96297" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Constant_93587" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_93585" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="__module.pre_fc_norm_embedding/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="159">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Constant_79032" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="__module.pre_fc_norm_embedding/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="161">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Constant_93586" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="__module.pre_fc_norm_embedding/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="162">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="__module.pre_fc_norm_embedding/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="__module.pre_fc_norm_embedding/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="163">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="__module.pre_fc_norm_embedding/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="164,output.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="Constant_93588" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="48" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="__module.pre_fc_norm_embedding/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="167,168,e_norm,output.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Constant_93591" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Constant_93589" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="__module.pre_fc_norm_hidden/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="138">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Constant_78964" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="__module.pre_fc_norm_hidden/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="140">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Constant_93590" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="__module.pre_fc_norm_hidden/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="141">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="__module.pre_fc_norm_hidden/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="__module.pre_fc_norm_hidden/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="142">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="__module.pre_fc_norm_hidden/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="143,output.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_93592" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="1072" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="__module.pre_fc_norm_hidden/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="146,147,h_norm,output.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="43">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="self.fc._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 128" offset="2096" size="65536" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Convert_491223" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="self.fc._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 4, 1" offset="67632" size="512" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Convert_491226" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="self.fc._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="self.fc._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 4, 1" offset="68144" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="self.fc._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Constant_491231" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="70192" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Reshape_491232" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="__module.fc/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="__module.fc/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="170,247,x.11,x.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Constant_93595" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_93593" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="__module.layers.0.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="248">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_79479" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="__module.layers.0.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="250">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_93594" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="__module.layers.0.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="251">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="__module.layers.0.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="__module.layers.0.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="252">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="__module.layers.0.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="253,output.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Constant_93596" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="70208" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="__module.layers.0.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="256,257,hidden_states.3,output.11">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="self.layers.0.self_attn.v_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 128" offset="71232" size="32768" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Convert_496680" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="self.layers.0.self_attn.v_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 1" offset="104000" size="256" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Convert_496683" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="self.layers.0.self_attn.v_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="self.layers.0.self_attn.v_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 2, 1" offset="104256" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="self.layers.0.self_attn.v_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_496688" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="105280" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Reshape_496689" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="__module.layers.0.self_attn.v_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="__module.layers.0.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="311">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_94297" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="105296" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="__module.layers.0.self_attn/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="313">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Constant_92163" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="105328" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="__module.layers.0.self_attn/aten::transpose/Transpose" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="314,value_states.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="__module.layers.0.self_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="383,384,hidden_states.9,present_key_values.0.value">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_97096" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="83" name="Constant_97089" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Constant_97091" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Constant_97093" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Concat_97094" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Broadcast_97097" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="ReadValue_96682" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.0.keypresent_key_values.0.key" variable_type="f32" variable_shape="?,1,?,256" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>0</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="past_key_values.0.key">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Constant_96293" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="90" name="Gather_96294" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="self.layers.0.self_attn.k_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 128" offset="105360" size="32768" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Convert_502137" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="self.layers.0.self_attn.k_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 2, 1" offset="138128" size="256" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Convert_502140" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="self.layers.0.self_attn.k_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="self.layers.0.self_attn.k_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 2, 1" offset="138384" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="self.layers.0.self_attn.k_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Constant_502145" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="105280" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Reshape_502146" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="__module.layers.0.self_attn.k_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="__module.layers.0.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="294">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_94298" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="105296" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="__module.layers.0.self_attn/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="296,298,x.17,x.19">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_93599" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_93597" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="__module.layers.0.self_attn.k_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="299">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_79690" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="__module.layers.0.self_attn.k_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="301">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Constant_93598" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="__module.layers.0.self_attn.k_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="302">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="__module.layers.0.self_attn.k_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="__module.layers.0.self_attn.k_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="303">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="__module.layers.0.self_attn.k_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="304,output.17">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Constant_93600" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 256" offset="139408" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="__module.layers.0.self_attn.k_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="307,308,output.19">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_92171" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="105328" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="__module.layers.0.self_attn/aten::transpose/Transpose_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="309,k">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_79831" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_79833" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140432" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_79835" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_79829" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="__module.layers.0.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="320,k_rot">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="__module.rotary_emb/aten::to/Convert" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 32, 1" offset="140448" size="128" />
			<output>
				<port id="0" precision="FP32" names="188">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="45" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" names="45" />
			</output>
		</layer>
		<layer id="125" name="aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="46">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_91200" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="ShapeOf_94077" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_94078" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_94079" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="130" name="Gather_94080" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="362,378,438,48,50">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Constant_91203" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="192,193,55,position_ids_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="180" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64" names="180" />
			</output>
		</layer>
		<layer id="135" name="__module.rotary_emb/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="194,195">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="__module.rotary_emb/aten::to/Convert_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="196,198,position_ids_expanded,position_ids_expanded.1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="__module.rotary_emb/aten::matmul/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="199_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="__module.rotary_emb/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="140584" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="__module.rotary_emb/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="200_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="182" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" names="182" />
			</output>
		</layer>
		<layer id="141" name="__module.rotary_emb/aten::select/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="201_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Constant_86757" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="SliceAssign_79255/Reshape_0" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_81377" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="145" name="ShapeOf_91662" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Constant_91663" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="140600" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_91661" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="148" name="SliceAssign_79255/ShapeOf" type="Gather" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="SliceAssign_79255/ReduceProd" type="ReduceProd" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="150" name="Constant_81378" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="151" name="SliceAssign_79255/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="SliceAssign_79255/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_79244" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_79246" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140624" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Constant_79248" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Constant_79242" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="SliceAssign_79255/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_81380" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="140632" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="SliceAssign_79255/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="181" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" names="181" />
			</output>
		</layer>
		<layer id="161" name="__module.rotary_emb/aten::select/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="202">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_79234" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Constant_79236" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140624" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_79238" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Constant_79232" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="__module.rotary_emb/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="203">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="__module.rotary_emb/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="204_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="__module.rotary_emb/aten::copy_/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="__module.rotary_emb/aten::copy_/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="204">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Constant_86758" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="SliceAssign_79255/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="SliceAssign_79255/ScatterNDUpdate" type="ScatterNDUpdate" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="SliceAssign_79255/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="201_2">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Constant_86759" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="SliceAssign_79284/Reshape_0" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_79273" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_79275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140648" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_79277" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_79271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="SliceAssign_79284/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Constant_81460" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="140632" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="SliceAssign_79284/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_86760" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="GatherAssign_79256/Reshape_0" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_81417" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="186" name="GatherAssign_79256/ReduceProd" type="ReduceProd" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="187" name="Constant_81418" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="188" name="GatherAssign_79256/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="GatherAssign_79256/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="GatherAssign_79256/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_81420" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="140632" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="GatherAssign_79256/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="GatherAssign_79256/ScatterNDUpdate" type="ScatterNDUpdate" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="GatherAssign_79256/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="200_2">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="__module.rotary_emb/aten::select/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="206">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_79263" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_79265" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140648" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_79267" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_79261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="__module.rotary_emb/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="207">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="__module.rotary_emb/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="208_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="__module.rotary_emb/aten::copy_/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="__module.rotary_emb/aten::copy_/Broadcast_1" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="208">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_86761" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="SliceAssign_79284/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="SliceAssign_79284/ScatterNDUpdate" type="ScatterNDUpdate" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="SliceAssign_79284/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="201">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="__module.rotary_emb/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="211,emb">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="__module.rotary_emb/aten::cos/Cos" type="Cos" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="212,213,216,cos.1,cos.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="240" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" names="240" />
			</output>
		</layer>
		<layer id="211" name="__module.layers.0.self_attn/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="315,cos">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="__module.layers.0.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="338">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_80109" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140656" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_80111" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Constant_80113" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Constant_80065" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="__module.layers.0.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="348,x2">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="__module.layers.0.self_attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="140672" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="219" name="__module.layers.0.self_attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="220" name="__module.layers.0.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="349">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_80006" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Constant_80050" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140656" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_80052" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Constant_80004" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="__module.layers.0.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="343,x1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="__module.layers.0.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="351">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="__module.rotary_emb/aten::sin/Sin" type="Sin" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="214,215,217,sin.1,sin.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="__module.layers.0.self_attn/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="316,sin">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="__module.layers.0.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="352">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module.layers.0.self_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="353,k_embed">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Constant_79841" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140432" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_79843" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Constant_79845" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_79839" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="__module.layers.0.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="321,k_pass">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="__module.layers.0.self_attn/aten::cat/Concat_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="357,key_states.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="__module.layers.0.self_attn/aten::cat/Concat_3" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="367,368,hidden_states.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="self.layers.0.self_attn.q_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="4096, 2, 128" offset="140676" size="524288" />
			<output>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Convert_463959" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="self.layers.0.self_attn.q_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="4096, 2, 1" offset="664964" size="4096" />
			<output>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Convert_463962" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="self.layers.0.self_attn.q_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="self.layers.0.self_attn.q_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="4096, 2, 1" offset="669060" size="16384" />
			<output>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="self.layers.0.self_attn.q_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Constant_463967" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="685444" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Reshape_463968" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="__module.layers.0.self_attn.q_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="__module.layers.0.self_attn.q_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4096</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="270">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4096</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_94299" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="685460" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="__module.layers.0.self_attn/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4096</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="272">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="237" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="36" size="8" />
			<output>
				<port id="0" precision="I64" names="237" />
			</output>
		</layer>
		<layer id="252" name="__module.layers.0.self_attn/prim::ListUnpack/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Constant_81498" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module.layers.0.self_attn/prim::ListUnpack/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="255" name="__module.layers.0.self_attn/prim::ListUnpack/Convert" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="685492" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="256" name="__module.layers.0.self_attn/prim::ListUnpack/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="257" name="__module.layers.0.self_attn/prim::ListUnpack/Mod" type="Mod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="258" name="__module.layers.0.self_attn/prim::ListUnpack/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="__module.layers.0.self_attn/prim::ListUnpack/Convert_0" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="__module.layers.0.self_attn/prim::ListUnpack/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_81499" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="140672" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="__module.layers.0.self_attn/prim::ListUnpack/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="__module.layers.0.self_attn/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="274,query_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="4" precision="FP32" names="275,gate.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Constant_94300" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="685496" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="__module.layers.0.self_attn/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="279,281,x.13,x.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Constant_93603" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Constant_93601" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="__module.layers.0.self_attn.q_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="282">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Constant_79585" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="__module.layers.0.self_attn.q_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="284">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_93602" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="__module.layers.0.self_attn.q_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="285">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="__module.layers.0.self_attn.q_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module.layers.0.self_attn.q_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="286">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module.layers.0.self_attn.q_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="287,output.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Constant_93604" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 256" offset="685528" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module.layers.0.self_attn.q_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="290,291,output.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="__module.layers.0.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="686552" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="__module.layers.0.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="292,q">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Constant_79811" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_79813" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140432" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_79815" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_79809" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="__module.layers.0.self_attn/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="318,q_rot">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="__module.layers.0.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="322">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Constant_79967" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140656" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Constant_79969" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Constant_79971" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_79923" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="__module.layers.0.self_attn/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="332,x2.1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="__module.layers.0.self_attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="140672" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="292" name="__module.layers.0.self_attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="293" name="__module.layers.0.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="333">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_79864" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_79908" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140656" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_79910" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Constant_79862" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="__module.layers.0.self_attn/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="327,x1.1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="__module.layers.0.self_attn/aten::cat/Concat_4" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="335">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="__module.layers.0.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="336">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="__module.layers.0.self_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="337,q_embed">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_79821" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140432" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Constant_79823" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Constant_79825" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_79819" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="__module.layers.0.self_attn/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="319,q_pass">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="__module.layers.0.self_attn/aten::cat/Concat_5" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="355,query">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="236" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64" names="236" />
			</output>
		</layer>
		<layer id="309" name="__module.layers.0.self_attn/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="369,370,371">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.layers.0.self_attn/aten::size/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_91296" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="686568" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_91297" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="313" name="Gather_91298" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Constant_91220" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="686584" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="ShapeOf_94111" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Constant_94112" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="317" name="Constant_94113" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="318" name="Gather_94114" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="37" />
			</output>
		</layer>
		<layer id="319" name="Constant_94119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Reshape_94120" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Constant_94106" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="322" name="Constant_94107" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="323" name="Gather_94108" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="60" />
			</output>
		</layer>
		<layer id="324" name="Constant_94121" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Reshape_94122" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="440">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Add_94123" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="365">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_91223" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="__module.layers.0.self_attn/prim::ListConstruct/SequenceMark_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="__module.layers.0.self_attn/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="373,hidden_states.7">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_94301" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="686592" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="__module.layers.0.self_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="377,key_states">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="__module.layers.0.self_attn/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="385,386,387">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="__module.layers.0.self_attn/aten::expand/Broadcast_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="389,hidden_states.11">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Constant_94302" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="686592" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module.layers.0.self_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="393,value_states">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="aten::arange/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="337" name="aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="64,65,total_length" />
			</output>
		</layer>
		<layer id="338" name="aten::arange/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="686624" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="339" name="aten::arange/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="80">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="81" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" names="81" />
			</output>
		</layer>
		<layer id="341" name="aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="82,col_idx">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="aten::arange/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="343" name="aten::arange/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="686624" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="344" name="aten::arange/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="71">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="72" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" names="72" />
			</output>
		</layer>
		<layer id="346" name="aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="73">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="75,row_idx">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="aten::gt/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="83,causal_bool">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="84" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" names="84" />
			</output>
		</layer>
		<layer id="350" name="aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="85">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="86" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="4" size="8" />
			<output>
				<port id="0" precision="I64" names="86" />
			</output>
		</layer>
		<layer id="352" name="aten::unsqueeze/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="87">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="aten::to/Convert_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="92">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Constant_93605" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="686628" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="94,causal_mask">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Constant_93607" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="100" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12" size="8" />
			<output>
				<port id="0" precision="I64" names="100" />
			</output>
		</layer>
		<layer id="358" name="aten::unsqueeze/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="101">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="102" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="140576" size="8" />
			<output>
				<port id="0" precision="I64" names="102" />
			</output>
		</layer>
		<layer id="360" name="aten::unsqueeze/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="103">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Constant_79395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_86762" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="aten::slice/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_79398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Constant_79393" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="107">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="aten::to/Convert_5" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="112">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_93606" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="aten::rsub/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="aten::rsub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="115">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_93608" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="686628" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="117,padding_mask">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="aten::add/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="119,attention_mask_1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Constant_79439" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="686632" size="4" />
			<output>
				<port id="0" precision="FP32" names="231" />
			</output>
		</layer>
		<layer id="375" name="__module.layers.0.self_attn/aten::matmul/MatMul_1" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="401,attn_output.1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="__module.layers.0.self_attn/aten::transpose/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="686552" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="__module.layers.0.self_attn/aten::transpose/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="402">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Constant_94303" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="686636" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="__module.layers.0.self_attn/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="405">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_94304" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="686636" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="__module.layers.0.self_attn/aten::reshape/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="277,gate.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="__module.layers.0.self_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="407">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="__module.layers.0.self_attn/aten::mul/Multiply_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="408">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="self.layers.0.self_attn.o_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 16, 128" offset="686660" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Convert_469416" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="self.layers.0.self_attn.o_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 16, 1" offset="948804" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Convert_469419" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="self.layers.0.self_attn.o_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="self.layers.0.self_attn.o_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 16, 1" offset="950852" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="self.layers.0.self_attn.o_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_469424" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="959044" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Reshape_469425" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>16</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="__module.layers.0.self_attn.o_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="__module.layers.0.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2048</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>2048</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="410,hidden_states.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="__module.layers.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="415,417,x.21,x.23">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_93611" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_93609" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module.layers.0.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="418">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_80711" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="__module.layers.0.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="420">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_93610" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="__module.layers.0.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="421">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="__module.layers.0.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="__module.layers.0.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="422">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="__module.layers.0.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="423,output.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_93612" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="959060" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="__module.layers.0.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="426,427,hidden_states.15,output.23">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_80771" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="960084" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="__module.layers.0.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="444,447,hidden_states.17,hidden_states.19">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="self.layers.0.mlp.shared_expert_gate._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u8" shape="1, 256" offset="960100" size="256" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Convert_523786" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="self.layers.0.mlp.shared_expert_gate._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1" offset="960356" size="1" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Convert_523789" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="self.layers.0.mlp.shared_expert_gate._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="self.layers.0.mlp.shared_expert_gate._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1" offset="960357" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="self.layers.0.mlp.shared_expert_gate._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="__module.layers.0.mlp.shared_expert_gate/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="__module.layers.0.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="476">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="__module.layers.0.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="477">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="self.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="960359" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Convert_513051" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="self.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="976743" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Convert_513054" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="self.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="self.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="976871" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="self.layers.0.mlp.shared_expert.gate_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_513059" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="977383" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Reshape_513060" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="__module.layers.0.mlp.shared_expert.gate_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="__module.layers.0.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="468,input.7">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="__module.layers.0.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="469">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="self.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 128" offset="977399" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Convert_507594" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="self.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="128, 2, 1" offset="993783" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Convert_507597" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="self.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="self.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="128, 2, 1" offset="993911" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="self.layers.0.mlp.shared_expert.up_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Constant_507602" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="977383" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Reshape_507603" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="__module.layers.0.mlp.shared_expert.up_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="__module.layers.0.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="471">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="__module.layers.0.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="472">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="self.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 128" offset="994423" size="16384" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Convert_518508" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="self.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="256, 1, 1" offset="1010807" size="128" />
			<output>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Convert_518511" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="self.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="self.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="256, 1, 1" offset="1010935" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="self.layers.0.mlp.shared_expert.down_proj._openvino_orig_weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_518516" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1011447" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Reshape_518517" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="__module.layers.0.mlp.shared_expert.down_proj/ov_ext::linear/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="__module.layers.0.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="474,shared_expert_output.1">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="__module.layers.0.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="478,shared_expert_output.3">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Constant_81201" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_81202" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="__module.layers.0.mlp/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="__module.layers.0.mlp/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="504,shared_expert_output">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="__module.layers.0.mlp/prim::ListConstruct/SequenceMark/Concat" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1011463" size="16" />
			<output>
				<port id="0" precision="I64" names="479">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="__module.layers.0.mlp/aten::repeat/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="480,hidden_states.21">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Constant_81024" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1011479" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="__module.layers.0.mlp/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="482">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.0" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="1011503" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Convert_480315" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="1273647" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Convert_480318" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="1275695" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Constant_480323" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1283887" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Reshape_480324" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.0/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="__module.layers.0.mlp/ov_ext::bmm/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="487,input">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="__module.layers.0.mlp.experts.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="490">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.1" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 128" offset="1283911" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Convert_474865" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 128, 2, 1" offset="1546055" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Convert_474868" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 128, 2, 1" offset="1548103" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_474873" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1283887" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Reshape_474874" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="__module.layers.0.mlp/prim::ListUnpack/VariadicSplit.1/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="__module.layers.0.mlp/ov_ext::bmm/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="489,up">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="__module.layers.0.mlp/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="491">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="self.layers.0.mlp.experts.down_proj" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 128" offset="1556295" size="262144" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Convert_485765" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="self.layers.0.mlp.experts.down_proj/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 256, 1, 1" offset="1818439" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Convert_485768" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="self.layers.0.mlp.experts.down_proj/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="self.layers.0.mlp.experts.down_proj/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 256, 1, 1" offset="1820487" size="8192" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="self.layers.0.mlp.experts.down_proj/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_485773" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1828679" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Reshape_485774" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="self.layers.0.mlp.experts.down_proj/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="__module.layers.0.mlp/ov_ext::bmm/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="493,next_states.1">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Constant_81138" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1828703" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_81139" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Constant_81140" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="20" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="__module.layers.0.mlp/prim::ListConstruct/SequenceMark_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="__module.layers.0.mlp/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="495,next_states.3">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="__module.layers.0.mlp/aten::zeros/Convert" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="505" name="__module.layers.0.mlp/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="459,460">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_80877" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1828703" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="__module.layers.0.mlp/prim::ListConstruct/SequenceMark_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="__module.layers.0.mlp/aten::zeros/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="462_1">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="self.layers.0.mlp.gate.weight" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 128" offset="1828711" size="2048" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Convert_518519" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="self.layers.0.mlp.gate.weight/zero_point" type="Const" version="opset1">
			<data element_type="u4" shape="16, 2, 1" offset="1830759" size="16" />
			<output>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Convert_518521" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U4">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="self.layers.0.mlp.gate.weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="self.layers.0.mlp.gate.weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="16, 2, 1" offset="1830775" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="self.layers.0.mlp.gate.weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_518526" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1830839" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Reshape_518527" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="self.layers.0.mlp.gate.weight/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="__module.layers.0.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="448,input.5">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="__module.layers.0.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="449,router_logits">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="228" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1830855" size="8" />
			<output>
				<port id="0" precision="I64" names="228" />
			</output>
		</layer>
		<layer id="522" name="__module.layers.0.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="450_1">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" names="451,selected_experts">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="__module.layers.0.mlp/aten::scatter_/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Constant_80793" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="__module.layers.0.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="453">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="__module.layers.0.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="450,455,router_top_value.1,routing_weights">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="__module.layers.0.mlp/aten::scatter_/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="4" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="__module.layers.0.mlp/aten::scatter_/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="__module.layers.0.mlp/aten::scatter_/Broadcast_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1830863" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Constant_80968" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="686568" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="__module.layers.0.mlp/aten::scatter_/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="__module.layers.0.mlp/aten::scatter_/ScatterElementsUpdate" type="ScatterElementsUpdate" version="opset12">
			<data reduction="none" use_init_val="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="FP32" names="462,new_routing_weights.1">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="__module.layers.0.mlp/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="12" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="__module.layers.0.mlp/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="496">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Constant_81180" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1828703" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_81181" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="__module.layers.0.mlp/prim::ListConstruct/SequenceMark_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="__module.layers.0.mlp/aten::view/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="498">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="225" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="140440" size="8" />
			<output>
				<port id="0" precision="I64" names="225" />
			</output>
		</layer>
		<layer id="540" name="__module.layers.0.mlp/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="499">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="__module.layers.0.mlp/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="500,next_states.5">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Constant_81194" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="4" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="__module.layers.0.mlp/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="502,next_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="__module.layers.0.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505,output.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Constant_94305" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1830871" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="__module.layers.0.mlp/aten::view/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="507,hidden_states_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="__module.layers.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="508,520,x,x.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_93615" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="28" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Constant_93613" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="__module.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="521">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_81260" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="36" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="__module.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="523">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Constant_93614" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="__module.norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="524">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="__module.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="__module.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="525">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="__module.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="526,output.27">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Constant_93616" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 256" offset="1830895" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="__module.norm/aten::type_as/ConvertLike" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="last_hidden_state">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Assign_96683" type="Assign" version="opset6">
			<data variable_id="past_key_values.0.keypresent_key_values.0.key" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Assign_96685" type="Assign" version="opset6">
			<data variable_id="past_key_values.0.valuepresent_key_values.0.value" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Result_81371" type="Result" version="opset1" output_names="last_hidden_state">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="32" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="39" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="27" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="6" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="358" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="5" from-port="0" to-layer="14" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="9" from-port="3" to-layer="86" to-port="0" />
		<edge from-layer="9" from-port="3" to-layer="13" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="13" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="13" to-port="2" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="3" />
		<edge from-layer="13" from-port="4" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="15" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="2" />
		<edge from-layer="17" from-port="3" to-layer="81" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="26" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="27" to-port="1" />
		<edge from-layer="27" from-port="2" to-layer="29" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="38" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="34" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="37" from-port="1" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="44" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="46" from-port="1" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="63" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="62" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="65" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="65" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="70" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="0" />
		<edge from-layer="69" from-port="1" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="78" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="81" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="86" to-port="2" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="3" />
		<edge from-layer="86" from-port="4" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="90" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="2" />
		<edge from-layer="90" from-port="3" to-layer="237" to-port="0" />
		<edge from-layer="90" from-port="3" to-layer="315" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="92" from-port="1" to-layer="95" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="103" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="112" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="1" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="117" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="119" from-port="0" to-layer="122" to-port="2" />
		<edge from-layer="120" from-port="0" to-layer="122" to-port="3" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="4" />
		<edge from-layer="122" from-port="5" to-layer="212" to-port="0" />
		<edge from-layer="122" from-port="5" to-layer="225" to-port="0" />
		<edge from-layer="122" from-port="5" to-layer="217" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="137" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="132" to-port="0" />
		<edge from-layer="127" from-port="1" to-layer="323" to-port="0" />
		<edge from-layer="127" from-port="1" to-layer="130" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="2" />
		<edge from-layer="130" from-port="3" to-layer="132" to-port="1" />
		<edge from-layer="130" from-port="3" to-layer="537" to-port="1" />
		<edge from-layer="130" from-port="3" to-layer="505" to-port="0" />
		<edge from-layer="130" from-port="3" to-layer="502" to-port="1" />
		<edge from-layer="130" from-port="3" to-layer="458" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="2" />
		<edge from-layer="132" from-port="3" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="136" from-port="1" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="139" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="139" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="139" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="195" to-port="2" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="2" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="140" from-port="0" to-layer="161" to-port="2" />
		<edge from-layer="140" from-port="0" to-layer="190" to-port="2" />
		<edge from-layer="140" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="141" from-port="3" to-layer="167" to-port="0" />
		<edge from-layer="141" from-port="3" to-layer="143" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="151" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="145" from-port="1" to-layer="148" to-port="0" />
		<edge from-layer="145" from-port="1" to-layer="194" to-port="1" />
		<edge from-layer="145" from-port="1" to-layer="186" to-port="0" />
		<edge from-layer="145" from-port="1" to-layer="189" to-port="1" />
		<edge from-layer="146" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="2" />
		<edge from-layer="148" from-port="3" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="3" to-layer="207" to-port="1" />
		<edge from-layer="148" from-port="3" to-layer="152" to-port="1" />
		<edge from-layer="148" from-port="3" to-layer="173" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="151" to-port="1" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="2" />
		<edge from-layer="151" from-port="3" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="152" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="167" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="154" from-port="0" to-layer="167" to-port="2" />
		<edge from-layer="154" from-port="0" to-layer="157" to-port="2" />
		<edge from-layer="155" from-port="0" to-layer="167" to-port="3" />
		<edge from-layer="155" from-port="0" to-layer="157" to-port="3" />
		<edge from-layer="156" from-port="0" to-layer="167" to-port="4" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="4" />
		<edge from-layer="157" from-port="5" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="3" to-layer="166" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="166" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="166" to-port="2" />
		<edge from-layer="164" from-port="0" to-layer="166" to-port="3" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="4" />
		<edge from-layer="166" from-port="5" to-layer="169" to-port="0" />
		<edge from-layer="167" from-port="5" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="2" />
		<edge from-layer="172" from-port="3" to-layer="173" to-port="0" />
		<edge from-layer="173" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="173" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="193" to-port="2" />
		<edge from-layer="175" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="180" to-port="2" />
		<edge from-layer="177" from-port="0" to-layer="201" to-port="2" />
		<edge from-layer="178" from-port="0" to-layer="180" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="201" to-port="3" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="4" />
		<edge from-layer="179" from-port="0" to-layer="201" to-port="4" />
		<edge from-layer="180" from-port="5" to-layer="182" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="206" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="188" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="188" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="2" />
		<edge from-layer="188" from-port="3" to-layer="189" to-port="0" />
		<edge from-layer="189" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="190" from-port="3" to-layer="192" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="3" to-layer="194" to-port="0" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="195" from-port="3" to-layer="200" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="197" from-port="0" to-layer="200" to-port="2" />
		<edge from-layer="198" from-port="0" to-layer="200" to-port="3" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="4" />
		<edge from-layer="200" from-port="5" to-layer="203" to-port="0" />
		<edge from-layer="201" from-port="5" to-layer="202" to-port="0" />
		<edge from-layer="202" from-port="1" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="2" />
		<edge from-layer="206" from-port="3" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="2" to-layer="227" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="210" from-port="0" to-layer="532" to-port="3" />
		<edge from-layer="210" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="285" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="214" from-port="0" to-layer="217" to-port="2" />
		<edge from-layer="215" from-port="0" to-layer="217" to-port="3" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="4" />
		<edge from-layer="217" from-port="5" to-layer="220" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="222" from-port="0" to-layer="225" to-port="2" />
		<edge from-layer="223" from-port="0" to-layer="225" to-port="3" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="4" />
		<edge from-layer="225" from-port="5" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="227" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="235" to-port="2" />
		<edge from-layer="233" from-port="0" to-layer="235" to-port="3" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="4" />
		<edge from-layer="235" from-port="5" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="237" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="237" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="242" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="250" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="251" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="252" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="2" />
		<edge from-layer="254" from-port="3" to-layer="256" to-port="0" />
		<edge from-layer="254" from-port="3" to-layer="257" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="255" from-port="0" to-layer="257" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="257" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="258" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="259" from-port="1" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="263" to-port="2" />
		<edge from-layer="263" from-port="4" to-layer="381" to-port="0" />
		<edge from-layer="263" from-port="3" to-layer="265" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="265" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="274" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="279" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="281" from-port="0" to-layer="284" to-port="2" />
		<edge from-layer="282" from-port="0" to-layer="284" to-port="3" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="4" />
		<edge from-layer="284" from-port="5" to-layer="298" to-port="0" />
		<edge from-layer="284" from-port="5" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="5" to-layer="290" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="287" from-port="0" to-layer="290" to-port="2" />
		<edge from-layer="288" from-port="0" to-layer="290" to-port="3" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="4" />
		<edge from-layer="290" from-port="5" to-layer="293" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="1" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="295" from-port="0" to-layer="298" to-port="2" />
		<edge from-layer="296" from-port="0" to-layer="298" to-port="3" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="4" />
		<edge from-layer="298" from-port="5" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="303" from-port="0" to-layer="306" to-port="2" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="3" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="4" />
		<edge from-layer="306" from-port="5" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="310" from-port="1" to-layer="313" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="313" to-port="1" />
		<edge from-layer="312" from-port="0" to-layer="313" to-port="2" />
		<edge from-layer="313" from-port="3" to-layer="328" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="315" from-port="1" to-layer="318" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="2" />
		<edge from-layer="318" from-port="3" to-layer="347" to-port="1" />
		<edge from-layer="318" from-port="3" to-layer="320" to-port="0" />
		<edge from-layer="318" from-port="3" to-layer="337" to-port="1" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="2" />
		<edge from-layer="323" from-port="3" to-layer="344" to-port="1" />
		<edge from-layer="323" from-port="3" to-layer="337" to-port="0" />
		<edge from-layer="323" from-port="3" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="2" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="3" />
		<edge from-layer="328" from-port="4" to-layer="333" to-port="1" />
		<edge from-layer="328" from-port="4" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="375" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="375" to-port="2" />
		<edge from-layer="336" from-port="0" to-layer="339" to-port="0" />
		<edge from-layer="337" from-port="2" to-layer="339" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="2" />
		<edge from-layer="339" from-port="3" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="2" />
		<edge from-layer="344" from-port="3" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="347" from-port="2" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="353" from-port="1" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="370" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="366" to-port="2" />
		<edge from-layer="364" from-port="0" to-layer="366" to-port="3" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="4" />
		<edge from-layer="366" from-port="5" to-layer="367" to-port="0" />
		<edge from-layer="367" from-port="1" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="375" to-port="3" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="4" />
		<edge from-layer="375" from-port="5" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="1" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="388" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="0" />
		<edge from-layer="387" from-port="1" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="395" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="395" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="403" from-port="1" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="1" to-layer="414" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="417" from-port="1" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="455" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="0" />
		<edge from-layer="421" from-port="1" to-layer="424" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="443" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="0" />
		<edge from-layer="433" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="0" />
		<edge from-layer="435" from-port="1" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="1" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="448" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="1" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="453" from-port="1" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="2" />
		<edge from-layer="458" from-port="3" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="463" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="0" />
		<edge from-layer="465" from-port="1" to-layer="468" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="0" />
		<edge from-layer="467" from-port="1" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="0" />
		<edge from-layer="473" from-port="1" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="1" to-layer="487" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="0" />
		<edge from-layer="477" from-port="1" to-layer="480" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="1" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="497" from-port="1" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="502" to-port="2" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="3" />
		<edge from-layer="502" from-port="4" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="505" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="513" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="1" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="520" from-port="1" to-layer="522" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="3" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="522" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="523" from-port="1" to-layer="532" to-port="1" />
		<edge from-layer="523" from-port="1" to-layer="528" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="528" from-port="1" to-layer="531" to-port="2" />
		<edge from-layer="529" from-port="0" to-layer="531" to-port="3" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="4" />
		<edge from-layer="531" from-port="5" to-layer="532" to-port="2" />
		<edge from-layer="532" from-port="4" to-layer="534" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="2" />
		<edge from-layer="537" from-port="3" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="547" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="556" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="555" from-port="1" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="562" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<Runtime_version value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<nncf>
			<friendly_names_were_updated value="True" />
			<version value="3.4.0" />
			<weight_compression>
				<advanced_parameters value="{'statistics_path': None, 'lora_adapter_rank': 256, 'group_size_fallback_mode': 'ignore', 'min_adjusted_group_size': 32, 'awq_params': {'subset_size': 32, 'percent_to_apply': 0.002, 'alpha_min': 0.0, 'alpha_max': 1.0, 'steps': 100, 'prefer_data_aware_scaling': True}, 'scale_estimation_params': {'subset_size': 64, 'initial_steps': 5, 'scale_steps': 5, 'weight_penalty': -1.0}, 'gptq_params': {'damp_percent': 0.1, 'block_size': 128, 'subset_size': 128}, 'lora_correction_params': {'adapter_rank': 8, 'num_iterations': 3, 'apply_regularization': True, 'subset_size': 128, 'use_int8_adapters': True}, 'backend_params': {}, 'codebook': None, 'adaptive_codebook_params': {'value_type': 'f8e4m3', 'across_blocks': False, 'num_elements': 16}}" />
				<all_layers value="False" />
				<awq value="False" />
				<backup_mode value="int8_asym" />
				<compression_format value="dequantize" />
				<gptq value="False" />
				<group_size value="128" />
				<ignored_scope value="[]" />
				<lora_correction value="False" />
				<mode value="int4_asym" />
				<ratio value="1.0" />
				<scale_estimation value="False" />
				<sensitivity_metric value="weight_quantization_error" />
			</weight_compression>
		</nncf>
		<optimum>
			<nncf_version value="3.4.0" />
			<optimum_intel_version value="2.2.0" />
			<optimum_version value="2.3.0" />
			<pytorch_version value="2.9.1" />
			<transformers_version value="5.2.0" />
		</optimum>
	</rt_info>
</net>
